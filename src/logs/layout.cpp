// A log's syntax is found by trying each plausible one on its early rows. The right one makes most
// rows hold the same cards; where no deck is whole, it is the one that finds the most cards.
#include "logs/layout.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/draw_columns.hpp"
#include "logs/lone_row.hpp"
#include "logs/sanity_checks.hpp"
#include "logs/sorted_hands.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kCellsToTrySyntax = 12'000;
constexpr std::size_t kCellsToFindLabels = 1'000'000;

bool has_poker_cards(const LogOptions& options) {
    return options.deck ? LabelIndex(options.deck->labels()).find("As").has_value()
                        : options.cards == 52U;
}

bool runs_cards_together(std::string_view start) {
    constexpr std::size_t kBytesSearched = 16'384;
    std::string words(start.substr(0, kBytesSearched));
    std::ranges::replace_if(
        words,
        [](char c) {
            return contains("[](){}:='", {&c, 1});
        },
        ' ');
    std::vector<std::string_view> cells;
    split_cells(words, kAnySeparator, cells);
    return std::ranges::any_of(
        cells, [](std::string_view cell) { return poker_cards_in(cell).size() > 1; });
}

// Simplest first, since the first wins a tie.
std::vector<Syntax> plausible_syntaxes(std::string_view start, const LogOptions& options) {
    using namespace std::string_view_literals;
    const auto occurs = [&](char c) {
        return c == '\0' || c == kLines || start.find(c) != std::string_view::npos;
    };
    std::string delimiters = options.delimiter ? std::string(1, *options.delimiter) : ",;\t| ";
    std::vector<Syntax> syntaxes;
    for (const char prefix_end : "\0:=]>\t|;, "sv) {
        for (const char opening : {kLines, '[', '(', '{'}) {
            if (prefix_end != '\0' && (opening != kLines || options.columns)) continue;
            for (const char delimiter : delimiters) {
                const bool wanted = occurs(delimiter) || delimiter == delimiters[0];
                if (wanted && occurs(opening) && occurs(prefix_end) && prefix_end != delimiter) {
                    syntaxes.push_back({opening, prefix_end, delimiter});
                }
            }
        }
    }
    if (!options.delimiter) syntaxes.push_back({kLines, '\0', kAnySeparator});
    if (has_poker_cards(options) && runs_cards_together(start)) {
        for (Syntax syntax : std::vector(syntaxes)) {
            syntax.cards_run_together = true;
            syntaxes.push_back(syntax);
        }
    }
    return syntaxes;
}

std::vector<Sample> samples_of(std::string_view start, bool whole, const LogOptions& options,
                               std::size_t cells = kCellsToTrySyntax) {
    std::vector<Sample> samples;
    std::optional<InputError> failure;
    for (const Syntax syntax : plausible_syntaxes(start, options)) {
        try {
            Sample sample(start, whole, syntax, options, cells);
            if (!sample.rows.empty() && !sample.is_stray_brackets())
                samples.push_back(std::move(sample));
        } catch (const InputError& error) {
            // One JSON array on one line is too long as a line, but fine as lists.
            if (!failure) failure = error;
        }
    }
    if (samples.empty()) {
        throw failure.value_or(InputError("there are no shuffles in it{}",
                                          options.skip_rows > 0U ? " after --skip-rows"
                                          : contains(start, "#")
                                              ? "; lines that start with # are comments"
                                              : ""));
    }
    const std::size_t widest = std::ranges::max_element(samples, {}, &Sample::width)->width;
    if (options.columns && options.columns->begin >= widest) {
        throw InputError("--columns {}: its rows have only {}", options.columns->text(),
                         counted(widest, "column"));
    }
    return samples;
}

std::optional<Layout> whole_deck_layout(const std::vector<Sample>& samples, LogOptions options,
                                        const Warn& warn) {
    if (options.deck) options.cards = options.deck->size();
    std::optional<WholeDeck> best;
    const Sample* chosen = nullptr;
    for (const Sample& sample : samples) {
        // kAnySeparator is the last resort, since it would cut "red 4" in two.
        if (sample.syntax.delimiter == kAnySeparator && (best || options.cards)) continue;
        const std::optional<WholeDeck> found = find_whole_deck(sample, options);
        if (!found || (best && found->evidence() <= best->evidence())) continue;
        best = found;
        chosen = &sample;
    }
    if (!best) return std::nullopt;
    const std::uint64_t line = best->rows[0]->line;
    const Deck held = with_context(fmt::format("line {}", line), [&] { return deck_of(*best); });
    const LabelIndex index(options.deck ? options.deck->labels() : held.labels());
    for (const std::string& label : held.labels()) {
        if (!is_utf8(label)) {
            throw InputError(
                "line {} is not UTF-8; name its encoding with --encoding, such as gbk or "
                "windows-1252",
                line);
        }
        if (!index.find(label)) {
            throw InputError("line {}: {} is not in the deck {}", line, in_quotes(label),
                             options.deck_is_inherited ? "of the first file" : "that --deck names");
        }
    }
    // --cards promises distinct cards, so a label that is always doubled is a fault, not the deck.
    if (options.cards && (held.size() != *options.cards || (!options.deck && !held.is_all(1)))) {
        return std::nullopt;
    }
    if (best->rows.size() == 1) {
        if (!options.deck && !options.skip_rows) refuse_lone_header(*best);
        if (!options.cards) check_for_slip(held, line, warn);
    }
    if (!options.columns) refuse_cards_beside(*best, *chosen, index);
    if (!options.cards && !options.columns) {
        refuse_split_cards(*chosen, best->columns, best->cards() / 2);
        warn_of_unmoving_ends(*best, warn);
    }
    return Layout{chosen->syntax, best->columns,
                  options.deck ? options.deck : std::make_shared<const Deck>(held),
                  !options.deck || options.deck_is_inherited, held.size()};
}

Layout choose_layout(std::string_view start, bool whole, const LogOptions& options,
                     const Warn& warn) {
    const std::vector<Sample> samples = samples_of(start, whole, options);
    for (const Sample& sample : samples) {
        if (sample.syntax.opening == '[') refuse_abridged_lists(sample);
    }
    if (std::optional<Layout> layout = whole_deck_layout(samples, options, warn)) return *layout;
    if (options.deck || options.cards) {
        return layout_of_deals(
            Sample(start, whole, syntax_of_deals(samples, options), options, kCellsToFindLabels),
            options, warn);
    }
    const Sample& cleanest = cleanest_of(samples);
    const SampleRow& row = cleanest.rows.back();
    if (cleanest.width < 2) {
        throw InputError(
            "line {}: expected one shuffle a row, not {}; {}", row.line,
            in_quotes(joined(row.cells, ",")),
            runs_cards_together(start)
                ? "for cards that run together give --deck poker52"
                : "name the separator with --delimiter, or for a card a line pass --layout across");
    }
    throw InputError(
        "lines {} to {} do not hold the same cards; for partial deals or a shuffle that loses "
        "cards give --deck or --cards, for other columns --columns, and for one era --rows",
        cleanest.rows.front().line, row.line);
}

void settle_hands(Layout& layout, const Sample& sample, std::optional<unsigned> named) {
    const bool partial = layout.places < layout.deck->size();
    const auto [hands, first_hand] =
        named ? SortedParts{*named} : find_sorted_parts(sample, layout);
    if (hands == 0 && first_hand > 0 && !partial) {
        const std::size_t begin = layout.columns.begin;
        throw InputError(
            "line {}: the first {} cards of each row are sorted; test that hand with --columns {} "
            "and --deck or --cards, "
            "or pass --hands 0 if the shuffle made that order",
            sample.rows.back().line, first_hand, Columns{begin, begin + first_hand}.text());
    }
    if (hands > 1 && !named) {
        throw InputError(
            "line {}: each row is {} sorted hands of {}; pass --hands {} to test who gets which "
            "card, or --hands 0 if the shuffle made that order",
            sample.rows.back().line, hands, layout.places / hands, hands);
    }
    if (hands > 0 && layout.places % hands != 0) {
        throw InputError("--hands {}: rows of {} cards do not make equal hands", hands,
                         layout.places);
    }
    layout.hands = hands > 1 ? hands : 0;
    layout.rows_are_sorted = hands == 1 ? partial || named : hands == 0 && first_hand > 0;
}

}  // namespace

std::string_view Syntax::without_margins(std::string_view row) const {
    if (opening == kLines && contains(row, "#")) {
        const std::string_view before_comment = row.substr(0, row.find(" # "));
        if (!ends_inside_quotes(before_comment)) row = before_comment;
    }
    if (prefix_end != '\0') {
        row = trimmed(row);
        row.remove_prefix(row.rfind(prefix_end) + 1);  // nothing, if there is none
    }
    // A whole row in quotes, as a spreadsheet saves one cell.
    if (row.size() > 2 && row.front() == '"' && row.find('"', 1) == row.size() - 1) {
        row = row.substr(1, row.size() - 2);
    }
    return row;
}

void Syntax::split(std::string_view row, std::vector<std::string_view>& cells) const {
    split_cells(without_margins(row), delimiter, cells);
    if (!cards_run_together) return;
    for (const std::string_view cell : std::exchange(cells, {})) {
        const std::vector<std::string_view> cards = poker_cards_in(cell);
        if (cards.empty()) cells.push_back(cell);
        cells.insert(cells.end(), cards.begin(), cards.end());
    }
}

Syntax syntax_of_lines(const LogText& text) {
    LogOptions options = text.options;
    options.columns = Columns();  // which keeps the start of each line
    std::vector<Sample> samples =
        samples_of(text.start(), text.start_is_all(), options, kCellsToTrySyntax / 4);
    std::erase_if(samples, [](const Sample& sample) { return sample.syntax.opening != kLines; });
    return samples.empty() ? Syntax() : cleanest_of(samples).syntax;
}

Layout find_layout(const LogText& text, const Warn& warn) {
    const std::string_view start = text.start();
    const bool whole = text.start_is_all();
    const LogOptions& options = text.options;
    Layout layout = choose_layout(start, whole, options, warn);
    const Sample sample(start, whole, layout.syntax, options, kCellsToTrySyntax);
    refuse_lists_that_share_lines(sample, start);
    if (!options.unordered) settle_hands(layout, sample, options.hands);
    if (options.first) {
        if (*options.first > layout.deck->size()) {
            throw InputError("--first {} is more than the deck's {} cards", *options.first,
                             layout.deck->size());
        }
        layout.rows_are_cut = *options.first < layout.places;
        layout.places = *options.first;
    }
    // A row with a card too many must not pass for sound because the extra one is out of range.
    if (options.columns) {
        layout.columns = *options.columns;
    } else if (layout.columns.end >= sample.width) {
        layout.columns.end = Columns::kToTheEnd;
    }
    if (!options.columns &&
        (layout.columns.begin > 0 || layout.columns.end != Columns::kToTheEnd)) {
        warn(
            fmt::format("the cards are taken from columns {}, and the others left out; --columns "
                        "overrides this",
                        layout.columns.text()));
    }
    if (layout.syntax.prefix_end != '\0') {
        warn(fmt::format("the start of each row, up to {}, is left out",
                         in_quotes({&layout.syntax.prefix_end, 1})));
    }
    return layout;
}

}  // namespace cardlab::logs
