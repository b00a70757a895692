#include "logs/layouts/multiline.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/layouts/odd_rows.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {
namespace {

// A block is held in memory.
constexpr std::size_t kMostCellsInBlock = 1 << 21;

// A placeholder for an empty place in a table: blank, or only dashes and dots.
bool is_filler(std::string_view cell) {
    return cell.find_first_not_of("-.") == std::string_view::npos;
}

// The cells after any such name as "Player 1:".
Cells cells_after_name(const Row& line) {
    const auto name_end =
        std::ranges::find_if(line.cells, [](std::string_view cell) { return cell.ends_with(':'); });
    return name_end == line.cells.end() ? Cells(line.cells) : Cells(name_end + 1, line.cells.end());
}

bool reports_failure(const Row& line) {
    return !line.failure.empty() || is_error_message(line.text) ||
           std::ranges::any_of(line.cells, stands_for_nothing);
}

class MultilineRows final : public RowSource {
public:
    MultilineRows(RowStream lines, const MultilineFormat& format)
        : lines_(std::move(lines)), cutter_(format), downward_(format.downward) {}

    Row* next() override {
        while (shuffles_.empty() && !ended_) {
            const Row* const line = lines_->next();
            ended_ = line == nullptr;
            block_ = cutter_.add(line);
            if (!block_) continue;
            first_line_ = block_->first_line();
            if (downward_) shuffles_ = block_->shuffles_in_columns();
            if (shuffles_.empty()) shuffles_.push_back(block_->cards(downward_));
            std::ranges::reverse(shuffles_);
        }
        if (shuffles_.empty()) return nullptr;
        text_.clear();
        for (const std::string_view card : shuffles_.back()) text_.append(card).append(" ");
        row_.reset(first_line_, trimmed(text_)).cells = std::move(shuffles_.back());
        shuffles_.pop_back();
        row_.check_width();
        return &row_;
    }

private:
    RowStream lines_;
    BlockCutter cutter_;
    bool downward_;
    bool ended_ = false;
    std::optional<Block> block_;
    std::uint64_t first_line_ = 0;
    std::vector<Block::Cards> shuffles_;  // of the block, last first
    std::string text_;
    Row row_;
};

}  // namespace

bool MultilineFormat::is_text(const Row& line) const {
    const Cells after_name = cells_after_name(line);
    const auto cards = std::ranges::count_if(after_name, could_be_card);
    const auto cells = std::ssize(after_name) - std::ranges::count_if(after_name, is_filler);
    return 2 * cards <= cells && !reports_failure(line);
}

void Block::add(const Row& line) {
    if (line_ends_.empty()) first_line_ = line.line;
    for (const std::string_view cell : cells_after_name(line)) {
        bytes_ += cell;
        cell_ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
        size_ += static_cast<std::size_t>(!is_filler(cell));
    }
    line_ends_.push_back(static_cast<std::uint32_t>(cell_ends_.size()));
    if (std::max(cell_ends_.size(), lines()) > kMostCellsInBlock || bytes_.size() > kMaxRowBytes) {
        throw InputError(
            "line {}: no shuffle ends within the limit of {} cells or {} MiB; give its size with "
            "--cards or --deck",
            first_line_, grouped(kMostCellsInBlock), kMaxRowBytes >> 20);
    }
}

void Block::keep_first(std::size_t lines) {
    for (; line_ends_.size() > lines; line_ends_.pop_back()) {
        const Cards cells = line(line_ends_.size() - 1);
        size_ -= cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, is_filler));
    }
}

Block::Cards Block::line(std::size_t at) const {
    Cards cells;
    for (std::size_t cell = at == 0 ? 0 : line_ends_[at - 1]; cell < line_ends_[at]; ++cell) {
        const std::size_t begin = cell == 0 ? 0 : cell_ends_[cell - 1];
        cells.push_back(std::string_view(bytes_).substr(begin, cell_ends_[cell] - begin));
    }
    return cells;
}

std::vector<Block::Cards> Block::columns(std::size_t first_line) const {
    std::vector<Cards> columns;
    for (std::size_t at = first_line; at < lines(); ++at) {
        const Cards cells = line(at);
        columns.resize(std::max(columns.size(), cells.size()));
        for (std::size_t column = 0; column < cells.size(); ++column)
            columns[column].push_back(cells[column]);
    }
    return columns;
}

Block::Cards Block::cards(bool downward) const {
    Cards cards;
    const auto append = [&](const Cards& cells) {
        std::ranges::remove_copy_if(cells, std::back_inserter(cards), is_filler);
    };
    if (downward) {
        std::ranges::for_each(columns(0), append);
    } else {
        for (std::size_t at = 0; at < lines(); ++at) append(line(at));
    }
    return cards;
}

std::vector<Block::Cards> Block::shuffles_in_columns() const {
    if (lines() < 3 || cell_ends_.size() <= lines() ||
        hash_in_any_order(line(1)) == hash_in_any_order(line(2)))
        return {};
    for (const std::size_t header_lines : {0U, 1U}) {
        std::vector<Cards> found = columns(header_lines);
        std::map<std::size_t, std::vector<const Cards*>> by_cards;
        for (const Cards& column : found) by_cards[hash_in_any_order(column)].push_back(&column);
        const auto& alike = std::ranges::max_element(by_cards, {}, [](const auto& entry) {
                                return entry.second.size();
                            })->second;
        if (alike.size() < 2 || 2 * alike.size() <= found.size()) continue;
        // A faulty shuffle still holds some of the cards, and a failed one NaN.
        const std::unordered_set<std::string_view> deck(alike[0]->begin(), alike[0]->end());
        std::erase_if(found, [&](const Cards& column) {
            return std::ranges::none_of(column, [&](std::string_view cell) {
                return deck.contains(cell) || stands_for_nothing(cell);
            });
        });
        return found;
    }
    return {};
}

std::optional<Block> BlockCutter::add(const Row* line) {
    const bool is_heading =
        line != nullptr && ((format_.any_text_is_heading && format_.is_text(*line)) ||
                            format_.headings.contains(shape_of(line->text)));
    const bool is_full = format_.ends_after > 0 && open_.size() >= format_.ends_after;
    // The last block may have run on into a footer.
    if (line == nullptr && lines_with_cards_ > 0) open_.keep_first(lines_with_cards_);
    std::optional<Block> ended;
    if (open_.size() > 0 &&
        (line == nullptr || is_heading || is_full || (format_.ends_at_gaps && line->follows_gap))) {
        ended = std::exchange(open_, {});
        lines_with_cards_ = 0;
    }
    if (line == nullptr || is_heading || line->is_remark) return ended;
    const auto is_foreign = [&](std::string_view cell) {
        return is_filler(cell) || !format_.could_be_card(cell);
    };
    // Between shuffles, a line without cards is a title, unless it could be one that failed.
    const bool is_title = open_.size() == 0 &&
                          std::ranges::all_of(cells_after_name(*line), is_foreign) &&
                          !reports_failure(*line);
    if (is_title) return ended;
    open_.add(*line);
    const auto is_card = [&](std::string_view cell) {
        return format_.labels.empty() ? !is_foreign(cell) : format_.labels.contains(cell);
    };
    if (std::ranges::any_of(line->cells, is_card) || reports_failure(*line))
        lines_with_cards_ = open_.lines();
    return ended;
}

RowStream multiline_rows(RowStream lines, const MultilineFormat& format) {
    return std::make_unique<MultilineRows>(std::move(lines), format);
}

}  // namespace cardlab::logs
