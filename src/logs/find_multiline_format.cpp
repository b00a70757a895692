#include "logs/find_multiline_format.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/column_selection.hpp"
#include "logs/sample.hpp"

namespace cardlab::logs {
namespace {

// Single draws from this many cards all differ once in 18,000 times.
constexpr std::size_t kFewestForOneShuffle = 12;
constexpr std::size_t kFewestSmallShuffles = 10;
constexpr std::size_t kLongestLine = 2000;
constexpr std::size_t kCellsOfFewRows = 3840;

using Texts = std::vector<std::string>;

struct Line {
    std::string text;
    std::uint64_t number;
    bool follows_gap;

    Record record() const { return {.text = text, .line = number, .follows_gap = follows_gap}; }
};

struct Lines {
    std::vector<Line> all;
    bool reach_end = false;
};

// Enough for a few shuffles, and none if they are as long as only whole shuffles are.
Lines early_lines(const LogText& text) {
    const std::size_t most_lines =
        2000 + 4 * std::size_t{text.options.deck_size().value_or(kMaxLogCards)};
    Lines lines;
    Records records = text.early_lines();
    for (std::size_t bytes = 0; lines.all.size() < most_lines;) {
        const std::optional<Record> record = records.next();
        lines.reach_end = !record && text.start_is_all();
        if (!record || (record->cut_off && !text.start_is_all())) break;
        if (record->text.size() > kLongestLine && text.options.shape == LayoutKind::kAuto)
            return {};
        // Lists that are wrapped over lines are rows already.
        if (trimmed(record->text).ends_with('[') && text.options.shape == LayoutKind::kAuto)
            return {};
        bytes += record->text.size();
        if (bytes > 100'000 + 40 * lines.all.size() && text.options.shape == LayoutKind::kAuto)
            break;
        lines.all.push_back({std::string(record->text), record->line, record->follows_gap});
    }
    return lines;
}

std::size_t count_different(const Texts& cards) {
    return std::unordered_set<std::string_view>(cards.begin(), cards.end()).size();
}

// How often the commonest value comes.
std::size_t most_alike(const std::vector<std::size_t>& values) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t most = 0;
    for (const std::size_t value : values) most = std::max(most, ++counts[value]);
    return most;
}

// One of the first lines is a heading if it holds no card, and its like come at even distances. A
// rule such as "---" is one anywhere.
void find_headings(MultilineFormat& format, const std::vector<Line>& lines, bool knows_cards) {
    std::map<std::string, std::vector<std::size_t>> places_by_shape;
    for (std::size_t at = 0; at < lines.size(); ++at)
        places_by_shape[shape_of(lines[at].text)].push_back(at);
    for (const auto& [shape, places] : places_by_shape) {
        const Line& first = lines[places[0]];
        const bool is_rule =
            first.text.size() > 2 &&
            trimmed(first.text).find_first_not_of("-=*_~+ ") == std::string_view::npos;
        if (is_rule) format.headings.insert(shape);
        if (places[0] > 2 || places.size() < 2 || 5 * places.size() > 2 * lines.size()) continue;
        const Texts cells = format.cells_of(first.record());
        const bool holds_cards =
            knows_cards ? std::ranges::all_of(cells, format.could_be_card) && !cells.empty()
                        : std::ranges::all_of(cells, is_plain_card);
        if (holds_cards || is_error_message(first.text) || stands_for_nothing(first.text)) continue;
        std::vector<std::size_t> distances;
        for (std::size_t at = 1; at < places.size(); ++at)
            distances.push_back(places[at] - places[at - 1]);
        const bool is_regular = 5 * most_alike(distances) >= 4 * distances.size() &&
                                (places.size() > 3 || first.text != lines[places[1]].text);
        if (knows_cards || is_regular) format.headings.insert(shape);
    }
}

// The fewest lines that hold the same cards as the next so many, or 0.
std::size_t period_of(const Texts& cards) {
    std::vector<std::size_t> sums = {0};
    for (const std::string& card : cards)
        sums.push_back(sums.back() + std::hash<std::string>()(card));
    for (std::size_t period = count_different(cards); period > 1 && 2 * period <= cards.size();
         ++period) {
        const bool goes_on = 3 * period > cards.size() || sums[3 * period] == 3 * sums[period];
        if (sums[2 * period] == 2 * sums[period] && goes_on) return period;
    }
    return 0;
}

std::vector<Block> blocks_of(const MultilineFormat& format, const Lines& lines) {
    BlockCutter cutter(format);
    std::vector<Block> blocks;
    for (const Line& line : lines.all) {
        const Record record = line.record();
        if (std::optional<Block> block = cutter.add(&record)) blocks.push_back(std::move(*block));
    }
    std::optional<Block> last = cutter.add(nullptr);
    if (last && (lines.reach_end || blocks.empty())) blocks.push_back(std::move(*last));
    return blocks;
}

struct Attempt {
    MultilineFormat format;
    std::vector<Block> blocks;
    bool has_breaks = false;
    bool is_one_column = false;
    bool is_by_columns = false;
};

// Given `cells_of`, works out which cells are cards, and where the shuffles end.
Attempt attempt(decltype(MultilineFormat::cells_of) cells_of, const Lines& lines,
                const LogOptions& options) {
    Attempt tried;
    MultilineFormat& format = tried.format;
    format.cells_of = std::move(cells_of);
    format.downward = options.shape == LayoutKind::kDown;
    Texts cells;
    std::vector<std::size_t> gaps;
    for (std::size_t at = 0; at < lines.all.size(); ++at) {
        if (at > 0 && lines.all[at].follows_gap) gaps.push_back(at);
        if (at < 200)
            std::ranges::move(format.cells_of(lines.all[at].record()), std::back_inserter(cells));
    }
    const bool are_plain = 2 * std::ranges::count_if(cells, is_plain_card) > std::ssize(cells);
    format.could_be_card = [are_plain](const std::string& cell) {
        return !are_plain || is_plain_card(cell) || contains(lowercase(cell), "joker");
    };
    if (options.deck) {
        format.could_be_card = [index =
                                    LabelIndex(options.deck->labels())](const std::string& cell) {
            return index.find(cell).has_value();
        };
    }
    find_headings(format, lines.all, options.deck || are_plain);
    format.ends_at_gaps = !gaps.empty() && 5 * gaps.size() < 3 * lines.all.size() &&
                          (gaps.size() > 1 || gaps[0] > 2);  // one under a title ends nothing
    tried.blocks = blocks_of(format, lines);
    tried.has_breaks = tried.blocks.size() > 1;
    if (tried.blocks.empty()) return tried;
    tried.is_one_column = tried.blocks[0].count <= tried.blocks[0].lines.size();
    if (tried.has_breaks) return tried;
    tried.is_by_columns =
        options.shape != LayoutKind::kAcross && !tried.blocks[0].shuffles_in_columns().empty();
    format.downward = format.downward || tried.is_by_columns;
    if (tried.is_by_columns) return tried;

    // A first name that never comes again, above names that do, is a header.
    Texts cards = tried.blocks[0].cards();
    if (tried.is_one_column && std::ranges::count(cards, cards[0]) == 1 && !options.deck &&
        !are_plain &&
        (2 * (count_different(cards) - 1) < cards.size() || options.cards == cards.size() - 1)) {
        format.could_be_card = [header = cards[0]](const std::string& cell) {
            return cell != header;
        };
        cards.erase(cards.begin());
    }
    format.ends_after = options.deck_size() ? *options.deck_size() : period_of(cards);
    tried.blocks = blocks_of(format, lines);
    return tried;
}

// The rows of a log whose separator is unknown would pass for cards.
bool lines_are_shuffles(const Block& block) {
    Texts letters;
    for (std::size_t at = 0; at < std::min<std::size_t>(block.lines.size(), 4); ++at) {
        std::ranges::sort(letters.emplace_back(joined(block.lines[at], "")));
    }
    return count_different(letters) == 1;
}

bool makes_shuffles(const Attempt& tried, const Lines& lines, const LogOptions& options) {
    const std::vector<Block>& blocks = tried.blocks;
    if (tried.is_by_columns)
        return lines.reach_end && blocks[0].lines.size() >= kFewestForOneShuffle &&
               2 * count_different(blocks[0].cards()) > blocks[0].lines.size();
    if (blocks.empty() || lines_are_shuffles(blocks[0]) ||
        !(tried.has_breaks || tried.is_one_column))
        return false;
    const Texts first = blocks[0].cards();
    const bool are_cards =
        2 * std::ranges::count_if(first,
                                  options.deck ? tried.format.could_be_card : is_plain_card) >
        std::ssize(first);
    if (blocks.size() == 1) {
        const auto holds_many = [](const std::string& cell) {
            return looks_miscut(cell) ||
                   std::ranges::all_of(split(cell, ' '), [](std::string_view word) {
                       return is_plain_card(std::string(word));
                   });
        };
        const bool fits = options.deck_size()
                              ? options.deck_size() == first.size() &&
                                    (are_cards || std::ranges::none_of(first, holds_many))
                              : are_cards;
        const std::size_t labels = options.deck ? options.deck->labels().size() : first.size();
        return lines.reach_end && fits && first.size() >= kFewestForOneShuffle &&
               10 * count_different(first) > 9 * labels;
    }
    std::vector<std::size_t> hashes;
    std::vector<std::size_t> sizes;
    std::size_t without_doubles = 0;
    for (const Block& block : blocks) {
        hashes.push_back(hash_in_any_order(block.cards()));
        sizes.push_back(block.count);
        without_doubles += static_cast<std::size_t>(count_different(block.cards()) == block.count);
    }
    const std::size_t alike = most_alike(hashes);
    if (!tried.has_breaks && first.size() < kFewestForOneShuffle) {
        return blocks.size() >= kFewestSmallShuffles && 10 * alike >= 9 * blocks.size() &&
               count_different(first) > 2;
    }
    // A stuck generator repeats its rows, which are no cards, in the same order.
    if (alike > 1 && 2 * alike >= blocks.size()) return are_cards || first != blocks[1].cards();
    // Partial deals, or a shuffle that loses cards, show only by their breaks.
    const bool are_deals = options.deck_size() == first.size() ||
                           (options.deck && !options.deck->is_all(1)) ||
                           2 * without_doubles > blocks.size();
    return tried.has_breaks && tried.is_one_column && options.deck_size() && are_cards &&
           are_deals && first.size() <= options.deck_size() &&
           2 * most_alike(sizes) > blocks.size();
}

void refuse_single_table(const Attempt& tried, const Lines& lines, const LogOptions& options) {
    if (!lines.reach_end || tried.blocks.size() != 1 || tried.blocks[0].lines.size() < 2) return;
    const Texts cards = tried.blocks[0].cards();
    const auto is_card = [&](const std::string& cell) {
        return options.deck_size()
                   ? tried.format.could_be_card(cell)
                   : is_known_card(cell) || read_count(cell).value_or(kMaxLogCards) <= cards.size();
    };
    const auto is_nearly_all = [&](std::size_t count) {
        return 20 * count >= 19 * (options.deck_size() ? *options.deck_size() : cards.size());
    };
    if (cards.size() >= kFewestForOneShuffle && is_nearly_all(count_different(cards)) &&
        is_nearly_all(static_cast<std::size_t>(std::ranges::count_if(cards, is_card)))) {
        throw InputError(
            "lines {} to {} hold each card once, as one shuffle laid out as a table; say how it is "
            "read with --layout across or --layout down",
            tried.blocks[0].first_line, lines.all.back().number);
    }
}

// The cells that --columns names, or else all cells but a leading number.
decltype(MultilineFormat::cells_of) separate_cells(const LogText& text) {
    const LogOptions& options = text.options;
    std::string list = options.columns ? options.columns->text() : options.picks;
    if (list.empty()) {
        const Sample sample(text.start(), text.start_is_all(), syntax_of_lines(text), options,
                            kCellsOfFewRows);
        Texts firsts = sample.column(0);
        for (std::string& cell : firsts) cell = cell.substr(0, cell.find_first_of(".):"));
        list = sample.width > 1 && is_row_number(firsts) ? "2-" : "1-";
    }
    return [picks = ColumnSelection(list, text)](const Record& line) {
        return picks.is_heading(line) ? Texts() : picks.cells_of(line);
    };
}

Texts whole_line(const Record& line) {
    std::vector<std::string_view> cells;
    Syntax{.delimiter = '\t'}.split(line.text, cells);
    return {cells.begin(), cells.end()};
}

}  // namespace

std::optional<MultilineFormat> find_multiline_format(const LogText& text) {
    const LogOptions& options = text.options;
    const Lines lines = early_lines(text);
    if (lines.all.empty()) return std::nullopt;
    // Whole lines first, since a blank may be part of a label.
    if (!options.columns && options.picks.empty() && !options.delimiter) {
        const Attempt tried = attempt(whole_line, lines, options);
        if (tried.is_one_column && makes_shuffles(tried, lines, options)) return tried.format;
    }
    const Attempt tried = attempt(separate_cells(text), lines, options);
    if (options.shape != LayoutKind::kAuto || makes_shuffles(tried, lines, options))
        return tried.format;
    if (!tried.is_one_column) refuse_single_table(tried, lines, options);
    return std::nullopt;
}

}  // namespace cardlab::logs
