#include "logs/multiline_format.hpp"

#include <algorithm>
#include <utility>

namespace cardlab::logs {
namespace {

// What stands in a table for February 30, or before a hand as "N:".
bool is_filler(std::string_view cell) {
    return cell.find_first_not_of("-.") == std::string_view::npos || cell.ends_with(':');
}

// A block is held in memory.
constexpr std::size_t kMostInBlock = 1 << 21;

}  // namespace

std::vector<std::string> Block::cards(bool downward) const {
    std::vector<std::string> cards;
    for (std::size_t column = 0; cards.size() < count; ++column) {
        for (const std::vector<std::string>& line : lines) {
            const std::size_t end = downward ? std::min(column + 1, line.size()) : line.size();
            for (std::size_t at = column; at < end; ++at) {
                if (!is_filler(line[at])) cards.push_back(line[at]);
            }
        }
    }
    return cards;
}

std::vector<std::vector<std::string>> Block::shuffles_in_columns() const {
    if (lines.size() < 3 || lines[0].size() < 2) return {};
    std::vector<std::vector<std::string>> columns(lines[0].size());
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t at = 0; at < std::min(line.size(), columns.size()); ++at)
            columns[at].push_back(line[at]);
    }
    const auto alike = std::ranges::count_if(
        columns, [hash = hash_in_any_order(columns.back())](const auto& column) {
            return hash_in_any_order(column) == hash;
        });
    if (2 * alike <= std::ssize(columns) ||
        hash_in_any_order(lines[1]) == hash_in_any_order(lines[2]))
        return {};
    return columns;
}

std::size_t hash_in_any_order(const std::vector<std::string>& cards) {
    std::size_t sum = 0;
    for (const std::string& card : cards) sum += std::hash<std::string>()(card);
    return sum;
}

std::optional<Block> BlockCutter::add(const Record* line) {
    const bool is_heading = line != nullptr && format_.headings.contains(shape_of(line->text));
    const bool is_full =
        open_.count >= (format_.ends_after > 0 ? format_.ends_after : kMostInBlock);
    std::optional<Block> ended;
    if (open_.count > 0 &&
        (line == nullptr || is_heading || is_full || (format_.ends_at_gaps && line->follows_gap))) {
        ended = std::exchange(open_, {});
    }
    if (line == nullptr || is_heading) return ended;

    std::vector<std::string> cells = format_.cells_of(*line);
    const auto is_foreign = [&](const std::string& cell) {
        return is_filler(cell) || !format_.could_be_card(cell);
    };
    if (open_.count == 0) {
        // Between shuffles, what holds no card is a title, unless it could be one that failed.
        const bool has_failed =
            is_error_message(line->text) || std::ranges::any_of(cells, stands_for_nothing);
        if (!has_failed && std::ranges::all_of(cells, is_foreign)) return ended;
        open_.first_line = line->line;
    }
    open_.count += cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, is_filler));
    open_.lines.push_back(std::move(cells));
    return ended;
}

LogText multiline_as_rows(const LogText& text, const MultilineFormat& format) {
    return rewritten(text, [cutter = BlockCutter(format), downward = format.downward](
                               const Record* line, std::string& rows) mutable {
        const std::optional<Block> block = cutter.add(line);
        if (!block) return;
        std::vector<std::vector<std::string>> shuffles;
        if (downward) shuffles = block->shuffles_in_columns();
        if (shuffles.empty()) shuffles = {block->cards(downward)};
        for (const std::vector<std::string>& cards : shuffles)
            write_row(rows, block->first_line, cards);
    });
}

}  // namespace cardlab::logs
