#include "logs/detect/multiline.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/detect/breaks.hpp"
#include "logs/detect/text_format.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kFewestSmallShuffles = 10;

using Cards = Block::Cards;

// The fewest lines that hold the same cards as the next so many, or 0.
std::size_t period_of(const Cards& cards) {
    std::vector<std::size_t> sums = {0};
    for (const std::string_view card : cards)
        sums.push_back(sums.back() + std::hash<std::string_view>()(card));
    for (std::size_t period = count_different(cards); period > 1 && 2 * period <= cards.size();
         ++period) {
        const bool goes_on = 3 * period > cards.size() || sums[3 * period] == 3 * sums[period];
        if (sums[2 * period] == 2 * sums[period] && goes_on) return period;
    }
    return 0;
}

// Works out, for one way to cut the lines into cells, which cells are cards and where shuffles end.
class Attempt {
public:
    Attempt(TextFormat lines, const LogText& text, const LogOptions& options)
        : lines_(std::move(lines)), text_(text), options_(options) {
        const Breaks breaks = find_breaks(text, lines_, options);
        knows_cards_ = breaks.knows_cards;
        format_ = breaks.format;
        format_.downward = options.layout == LayoutKind::kDown;
        cut_blocks();
        has_breaks_ = blocks_.size() > 1;
        if (blocks_.empty()) return;
        is_one_column_ = blocks_[0].size() <= blocks_[0].lines();
        if (has_breaks_) return;
        if (options.layout != LayoutKind::kAcross) in_columns_ = blocks_[0].shuffles_in_columns();
        format_.downward = format_.downward || !in_columns_.empty();
        if (in_columns_.empty()) find_length();
    }

    TextFormat format() const {
        TextFormat format = lines_;
        format.multiline = format_;
        if (!knows_cards_ && blocks_.size() > 2) {
            const Cards cards = blocks_[1].cards();
            if (hash_in_any_order(cards) == hash_in_any_order(blocks_[0].cards()) ||
                hash_in_any_order(cards) == hash_in_any_order(blocks_[2].cards()))
                format.multiline->labels =
                    std::set<std::string, std::less<>>(cards.begin(), cards.end());
        }
        return format;
    }
    bool is_one_column() const { return is_one_column_; }
    bool makes_shuffles() const;
    void refuse_single_table() const;

private:
    void cut_blocks();
    void find_length();
    bool is_one_shuffle(const Cards& cards, bool are_cards) const;

    TextFormat lines_;
    const LogText& text_;
    const LogOptions& options_;
    MultilineFormat format_;
    std::vector<Block> blocks_;
    std::vector<Cards> in_columns_;  // the shuffles of the only block
    bool knows_cards_ = false;
    bool reaches_end_ = false;
    bool has_breaks_ = false;
    bool is_one_column_ = false;
    std::uint64_t last_line_ = 0;
};

void Attempt::cut_blocks() {
    BlockCutter cutter(format_);
    blocks_.clear();
    reaches_end_ = visit_early_lines(text_, lines_, options_, [&](const Row& line) {
        last_line_ = line.line;
        if (std::optional<Block> block = cutter.add(&line)) blocks_.push_back(std::move(*block));
    });
    std::optional<Block> last = cutter.add(nullptr);
    if (last && (reaches_end_ || blocks_.empty())) blocks_.push_back(std::move(*last));
}

// Without breaks, a shuffle ends at the deck's size.
void Attempt::find_length() {
    Cards cards = blocks_[0].cards();
    // A first name that never comes again, above names that do, is a header.
    if (is_one_column_ && !knows_cards_ && std::ranges::count(cards, cards[0]) == 1 &&
        (2 * (count_different(cards) - 1) < cards.size() || options_.cards == cards.size() - 1)) {
        format_.could_be_card = [header = std::string(cards[0])](std::string_view cell) {
            return cell != header;
        };
        cards.erase(cards.begin());
    }
    format_.ends_after = options_.deck_size() ? *options_.deck_size() : period_of(cards);
    if (is_one_column_ || reaches_end_) cut_blocks();
}

// The rows of a log whose separator is unknown would pass for cards.
bool lines_are_shuffles(const Block& block) {
    Labels letters;
    for (std::size_t at = 0; at < std::min<std::size_t>(block.lines(), 4); ++at) {
        const Cards cells = block.line(at);
        std::ranges::sort(letters.emplace_back(joined(Labels(cells.begin(), cells.end()), "")));
    }
    return count_different(letters) == 1;
}

bool Attempt::is_one_shuffle(const Cards& cards, bool are_cards) const {
    const auto holds_many = [](std::string_view cell) {
        return looks_miscut(cell) || std::ranges::all_of(split(cell, ' '), is_plain_card);
    };
    const bool fits = options_.deck_size()
                          ? options_.deck_size() == cards.size() &&
                                (are_cards || std::ranges::none_of(cards, holds_many))
                          : are_cards;
    const std::size_t labels = options_.deck ? options_.deck->labels().size() : cards.size();
    return reaches_end_ && fits && cards.size() >= kFewestForOneShuffle &&
           10 * count_different(cards) > 9 * labels;
}

bool Attempt::makes_shuffles() const {
    if (!in_columns_.empty()) {
        const Cards& last = in_columns_.back();
        return reaches_end_ && last.size() >= kFewestForOneShuffle &&
               2 * count_different(last) > last.size();
    }
    if (blocks_.empty() || !(has_breaks_ || is_one_column_) || lines_are_shuffles(blocks_[0]))
        return false;
    const Cards first = blocks_[0].cards();
    const bool are_cards =
        2 * std::ranges::count_if(first, options_.deck ? format_.could_be_card : is_plain_card) >
        std::ssize(first);
    if (blocks_.size() == 1) return is_one_shuffle(first, are_cards);
    std::vector<std::size_t> hashes;
    std::vector<std::size_t> sizes;
    std::size_t without_doubles = 0;
    for (const Block& block : blocks_) {
        const Cards cards = block.cards();
        hashes.push_back(hash_in_any_order(cards));
        sizes.push_back(cards.size());
        without_doubles += static_cast<std::size_t>(count_different(cards) == cards.size());
    }
    const std::size_t alike = most_alike(hashes);
    if (!has_breaks_ && first.size() < kFewestForOneShuffle) {
        return blocks_.size() >= kFewestSmallShuffles && 10 * alike >= 9 * blocks_.size() &&
               count_different(first) > 2;
    }
    // A stuck generator repeats its rows, which are no cards, in the same order.
    if (alike > 1 && 2 * alike >= blocks_.size()) return are_cards || first != blocks_[1].cards();
    // Partial deals, or a shuffle that loses cards, show only by their breaks.
    const bool are_deals = options_.deck_size() == first.size() ||
                           (options_.deck && !options_.deck->is_all(1)) ||
                           2 * without_doubles > blocks_.size();
    std::unordered_set<std::string_view> labels;
    for (const Block& block : blocks_)
        std::ranges::copy(block.cards(), std::inserter(labels, labels.end()));
    const bool are_labels = blocks_.size() > 2 && first.size() > 1 &&
                            std::ranges::none_of(first, looks_miscut) &&
                            labels.size() <= options_.cards.value_or(0) + 2;
    return has_breaks_ && is_one_column_ && (are_cards || are_labels) && are_deals &&
           first.size() <= options_.deck_size() && 2 * most_alike(sizes) > blocks_.size();
}

void Attempt::refuse_single_table() const {
    if (!reaches_end_ || is_one_column_ || blocks_.size() != 1 || blocks_[0].lines() < 2) return;
    const Cards cards = blocks_[0].cards();
    const auto is_card = [&](std::string_view cell) {
        return options_.deck_size()
                   ? format_.could_be_card(cell)
                   : is_known_card(cell) || read_count(cell).value_or(kMaxLogCards) <= cards.size();
    };
    const auto is_nearly_all = [&](std::size_t count) {
        return 20 * count >= 19 * (options_.deck_size() ? *options_.deck_size() : cards.size());
    };
    const std::size_t different = count_different(cards);
    const auto in_deck = static_cast<std::size_t>(std::ranges::count_if(cards, is_card));
    // A table's row numbers may double a few cards, but many deals from a small deck double them
    // all.
    if (cards.size() >= kFewestForOneShuffle && is_nearly_all(different) &&
        is_nearly_all(in_deck) && 2 * in_deck < 3 * different) {
        throw InputError(
            "lines {} to {} hold each card once, as one shuffle laid out as a table; say how it is "
            "read with --layout across or --layout down",
            blocks_[0].first_line(), last_line_);
    }
}

// Lines as long as only whole shuffles are, or lists that are wrapped over lines.
bool has_rows_already(const LogText& text) {
    constexpr std::size_t kBytesSearched = 100'000;
    constexpr std::size_t kLongestLine = 2000;
    RowReader lines(memory_bytes(text.start().substr(0, kBytesSearched)));
    while (const std::optional<TextRow> line = lines.next_row()) {
        if (line->text.size() > kLongestLine || trimmed(line->text).ends_with('[')) return true;
    }
    return false;
}

// As "1. Penny Lane" is.
bool are_numbered_names(const Sample& lines) {
    const auto is_numbered = [](std::string_view line) {
        const std::string_view rest =
            line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
        return rest.size() < line.size() && (rest.starts_with(". ") || rest.starts_with(") ")) &&
               !is_plain_card(rest.substr(2));
    };
    return lines.width == 1 && mostly(lines.cells_in({}), is_numbered);
}

// The cells that --columns names, or else all cells but a leading number.
std::string card_columns_of_lines(const Sample& sample, const LogOptions& options) {
    if (options.columns) return options.columns->text();
    if (!options.column_list.empty()) return options.column_list;
    Labels firsts = sample.column(0);
    for (std::string& cell : firsts) cell = cell.substr(0, cell.find_first_of(".):"));
    // The numbers may start again with each shuffle.
    firsts.resize(std::min<std::size_t>(firsts.size(), 60));
    return sample.width > 1 && is_row_number(firsts) ? "2-" : "1-";
}

}  // namespace

std::optional<TextFormat> find_multiline(const TextFormat& lines, const LogText& text,
                                         const LogOptions& options) {
    const bool is_asked_for = options.layout != LayoutKind::kAuto;
    if (!is_asked_for && !options.match && has_rows_already(text)) return std::nullopt;
    // Whole lines first, since a blank may be part of a label.
    if (!options.columns && options.column_list.empty() && !options.delimiter) {
        TextFormat whole_lines = lines;
        whole_lines.delimiter = '\t';
        if (!options.match && are_numbered_names(early_sample(text, whole_lines, options)))
            whole_lines.syntax = Syntax::kNumbered;
        const Attempt tried(whole_lines, text, options);
        if (tried.is_one_column() && tried.makes_shuffles()) return tried.format();
    }
    const std::string list = card_columns_of_lines(early_sample(text, lines, options), options);
    const Attempt tried(with_selection(lines, list, text, options), text, options);
    if (is_asked_for || tried.makes_shuffles()) return tried.format();
    tried.refuse_single_table();
    return std::nullopt;
}

}  // namespace cardlab::logs
