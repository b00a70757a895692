#include "logs/detect/multiline.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/detect/text_format.hpp"

namespace cardlab::logs {
namespace {

// Single draws from this many cards all differ once in 18,000 times.
constexpr std::size_t kFewestForOneShuffle = 12;
constexpr std::size_t kFewestSmallShuffles = 10;

using Cards = Block::Cards;

std::size_t different_among(const Cards& cards) {
    return std::unordered_set<std::string_view>(cards.begin(), cards.end()).size();
}

// How often the commonest value comes.
std::size_t most_alike(const std::vector<std::size_t>& values) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t most = 0;
    for (const std::size_t value : values) most = std::max(most, ++counts[value]);
    return most;
}

bool come_at_even_distances(const std::vector<std::size_t>& places) {
    std::vector<std::size_t> distances;
    for (std::size_t at = 1; at < places.size(); ++at)
        distances.push_back(places[at] - places[at - 1]);
    return 5 * most_alike(distances) >= 4 * distances.size();
}

// The fewest lines that hold the same cards as the next so many, or 0.
std::size_t period_of(const Cards& cards) {
    std::vector<std::size_t> sums = {0};
    for (const std::string_view card : cards)
        sums.push_back(sums.back() + std::hash<std::string_view>()(card));
    for (std::size_t period = different_among(cards); period > 1 && 2 * period <= cards.size();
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
        format_.downward = options.layout == LayoutKind::kDown;
        find_breaks();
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
    template <class Visit>
    void visit_early_lines(Visit visit);
    void find_breaks();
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

// Visits enough lines for a few shuffles.
template <class Visit>
void Attempt::visit_early_lines(Visit visit) {
    const std::size_t most_lines =
        2000 + 4 * std::size_t{options_.deck_size().value_or(kMaxLogCards)};
    const RowStream lines = text_.early_rows(lines_);
    std::size_t bytes = 0;
    std::size_t cells = 0;
    for (std::size_t at = 0; at < most_lines && cells < kLargeSample; ++at) {
        const Row* const line = lines->next();
        reaches_end_ = line == nullptr && text_.start_is_all();
        if (line == nullptr || (line->cut_off && !text_.start_is_all())) return;
        bytes += line->text.size();
        cells += line->cells.size();
        if (options_.layout == LayoutKind::kAuto && bytes > 100'000 + 40 * at) return;
        last_line_ = line->line;
        visit(*line, at);
    }
}

// One of the first lines is a heading if it holds no card and its like come again, at even
// distances unless the cards are known. A rule such as "---" is a heading anywhere.
void Attempt::find_breaks() {
    const Labels cells = early_sample(text_, lines_, options_).cells_in({});
    const bool are_plain = 2 * std::ranges::count_if(cells, is_plain_card) > std::ssize(cells);
    knows_cards_ = options_.deck || are_plain;
    format_.could_be_card = options_.deck ? is_in(*options_.deck) : [=](std::string_view cell) {
        return !are_plain || is_plain_card(cell) || contains(lowercase(cell), "joker");
    };
    struct Shape {
        std::vector<std::size_t> places;
        std::string first_text;
        bool changes = false;  // from the first line to the second
    };
    constexpr std::size_t kLastPlaceOfFirstHeading = 2;
    constexpr std::size_t kLinesSearchedForTexts = 20'000;
    std::map<std::string, Shape> shapes;
    std::vector<std::size_t> texts;
    std::vector<std::size_t> gaps;
    std::size_t lines = 0;
    visit_early_lines([&](const Row& line, std::size_t at) {
        lines = at + 1;
        if (at > 0 && line.follows_gap) gaps.push_back(at);
        if (line.is_remark) return;
        const bool may_have_texts =
            texts.empty() ? at <= kLastPlaceOfFirstHeading : at < kLinesSearchedForTexts;
        if (knows_cards_ && may_have_texts && format_.is_text(line)) texts.push_back(at);
        const std::string shape = shape_of(line.text);
        if (line.text.size() > 2 &&
            trimmed(line.text).find_first_not_of("-=*_~+ ") == std::string::npos)
            format_.headings.insert(shape);
        if (at <= kLastPlaceOfFirstHeading && !is_error_message(line.text) &&
            !stands_for_nothing(line.text) &&
            !std::ranges::all_of(line.cells, knows_cards_ ? format_.could_be_card : is_plain_card))
            shapes.emplace(shape, Shape{{}, std::string(line.text)});
        if (const auto found = shapes.find(shape); found != shapes.end()) {
            Shape& seen = found->second;
            seen.places.push_back(at);
            if (seen.places.size() == 2) seen.changes = line.text != seen.first_text;
        }
    });
    const auto are_sparse = [&](const std::vector<std::size_t>& places) {
        return places.size() > 1 && 5 * places.size() <= 2 * lines;
    };
    for (const auto& [shape, seen] : shapes) {
        const bool is_regular =
            come_at_even_distances(seen.places) && (seen.places.size() > 3 || seen.changes);
        if (are_sparse(seen.places) && (knows_cards_ || is_regular)) format_.headings.insert(shape);
    }
    format_.any_text_is_heading =
        texts.size() > 2 && are_sparse(texts) && come_at_even_distances(texts);
    format_.ends_at_gaps = !gaps.empty() && 5 * gaps.size() < 3 * lines &&
                           (gaps.size() > 1 || gaps[0] > 2);  // one under a title ends nothing
}

void Attempt::cut_blocks() {
    BlockCutter cutter(format_);
    blocks_.clear();
    visit_early_lines([&](const Row& line, std::size_t) {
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
        (2 * (different_among(cards) - 1) < cards.size() || options_.cards == cards.size() - 1)) {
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
           10 * different_among(cards) > 9 * labels;
}

bool Attempt::makes_shuffles() const {
    if (!in_columns_.empty()) {
        const Cards& last = in_columns_.back();
        return reaches_end_ && last.size() >= kFewestForOneShuffle &&
               2 * different_among(last) > last.size();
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
        without_doubles += static_cast<std::size_t>(different_among(cards) == cards.size());
    }
    const std::size_t alike = most_alike(hashes);
    if (!has_breaks_ && first.size() < kFewestForOneShuffle) {
        return blocks_.size() >= kFewestSmallShuffles && 10 * alike >= 9 * blocks_.size() &&
               different_among(first) > 2;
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
    if (cards.size() >= kFewestForOneShuffle && is_nearly_all(different_among(cards)) &&
        is_nearly_all(static_cast<std::size_t>(std::ranges::count_if(cards, is_card)))) {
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
    if (!options.picks.empty()) return options.picks;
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
    if (!options.columns && options.picks.empty() && !options.delimiter) {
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
