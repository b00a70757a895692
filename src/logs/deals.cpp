#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <unordered_map>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/draw_columns.hpp"
#include "logs/sanity_checks.hpp"

namespace cardlab::logs {
namespace {

using IsCard = std::function<bool(const std::string&)>;

bool mostly(const std::vector<std::string>& cells, const IsCard& holds) {
    return 2 * std::ranges::count_if(cells, holds) >= std::ssize(cells);
}

std::vector<std::string> cells_in(const Sample& sample, Columns columns) {
    std::vector<std::string> cells;
    for (const SampleRow& row : sample.rows) {
        for (std::size_t at = columns.begin; at < std::min(columns.end, row.cells.size()); ++at) {
            cells.push_back(row.cells[at]);
        }
    }
    return cells;
}

IsCard is_in(const Deck& deck) {
    return [index = LabelIndex(deck.labels())](const std::string& cell) {
        return index.find(cell).has_value();
    };
}

IsCard is_number_up_to(unsigned cards) {
    return [cards](const std::string& cell) {
        return is_whole_number(cell) && read_count(cell).value_or(cards + 1) <= cards;
    };
}

// Guesses which cells are cards when only the deck's size is known.
IsCard guess_cards(const Sample& sample, unsigned cards) {
    const std::vector<std::string> cells = cells_in(sample, {});
    if (mostly(cells, is_number_up_to(cards))) return is_number_up_to(cards);
    if (mostly(cells, is_known_card)) return is_known_card;
    return [](const std::string& cell) { return !looks_like_log_text(cell); };
}

// The longest run of columns that hold cards.
Columns card_columns(const Sample& sample, const IsCard& is_card) {
    Columns best = {0, 0};
    std::size_t begin = 0;
    for (std::size_t column = 0; column < sample.width; ++column) {
        const std::vector<std::string> cells = sample.column(column);
        if (!mostly(cells, is_card) || is_row_number(cells)) {
            begin = column + 1;
        } else if (column + 1 - begin >= best.end - best.begin) {
            best = {begin, column + 1};
        }
    }
    return best;
}

// Without a known deck, a header's names could be taken for cards. The first row is a header if its
// cells never come again, while those of a deal would.
void drop_header(std::vector<std::string>& cells, std::size_t places, std::uint64_t line,
                 const Warn& warn) {
    if (cells.size() < 3 * places) return;
    const std::span<const std::string> first = std::span(cells).first(places);
    const std::span<const std::string> rest = std::span(cells).subspan(places);
    std::unordered_map<std::string_view, std::size_t> counts;
    for (const std::string& cell : rest) ++counts[cell];
    const auto is_card = [&](const std::string& cell) {
        return counts.contains(cell) || is_whole_number(cell) || is_known_card(cell);
    };
    if (std::ranges::any_of(first, is_card)) return;
    const auto singles =
        std::ranges::count_if(counts, [](const auto& entry) { return entry.second == 1; });
    const double chance =
        std::pow(static_cast<double>(singles + 1) / static_cast<double>(rest.size()),
                 static_cast<double>(places));
    if (chance < 0.02 || std::ranges::all_of(rest, is_whole_number)) {
        cells.erase(cells.begin(), cells.begin() + std::ssize(first));
    } else {
        warn(fmt::format("line {} is taken for a deal; if it is a header, pass --skip-rows {}",
                         line, line));
    }
}

// Cards that never come up still belong to the deck, and count against a fair shuffle.
Deck deck_of_size(const std::vector<std::string>& cells, unsigned cards) {
    std::vector<std::string> labels;
    if (mostly(cells, is_number_up_to(cards))) {
        const unsigned lowest =
            std::ranges::count(cells, "0") > 4 * std::ranges::count(cells, std::to_string(cards))
                ? 0
                : 1;
        for (unsigned card = 0; card < cards; ++card) {
            labels.push_back(std::to_string(lowest + card));
        }
        return {"inferred", labels};
    }
    Deck poker = Deck::open("poker52", InputFiles());
    if (cards == poker.size() && mostly(cells, is_in(poker))) return poker;

    std::map<std::string, std::size_t> counts;
    const bool case_tells = std::set(cells.begin(), cells.end()).size() <= cards;
    for (const std::string& cell : cells) ++counts[case_tells ? cell : lowercase(cell)];
    if (counts.size() > 2 * std::size_t{cards}) {
        throw InputError(
            "the early rows hold {} different labels, such as {}, not {}; check --cards, --columns "
            "and --delimiter",
            counts.size(), in_quotes(cells.back()), cards);
    }
    for (const auto& entry : counts) labels.push_back(entry.first);
    std::ranges::stable_sort(labels, std::greater(),
                             [&](const std::string& label) { return counts[label]; });
    labels.resize(std::min<std::size_t>(labels.size(), cards));
    std::ranges::sort(labels, natural_less);
    while (labels.size() < cards) {
        labels.push_back(fmt::format("(unseen {})", cards - labels.size()));
    }
    return {"inferred", labels};
}

}  // namespace

bool is_unseen(std::string_view label) {
    return label.starts_with("(unseen ");
}

Syntax syntax_of_deals(const std::vector<Sample>& samples, const LogOptions& options) {
    const IsCard is_number = is_number_up_to(options.cards.value_or(0));
    const IsCard is_card = options.deck ? is_in(*options.deck) : [&](const std::string& cell) {
        return is_number(cell) || is_known_card(cell);
    };
    // Cards are counted per line, since the samples cover different numbers of lines. Cutting off a
    // prefix can only lose cards.
    double most = 0;
    const Sample* best = nullptr;
    for (const Sample& sample : samples) {
        const std::vector<std::string> cells =
            cells_in(sample, options.columns.value_or(card_columns(sample, is_card)));
        // Wrapped lists hold the same cards as their lines do, and should win.
        const double favor = sample.syntax.opening == kLines ? 1 : 1.2;
        const double cards = favor * static_cast<double>(std::ranges::count_if(cells, is_card)) /
                             static_cast<double>(std::max(sample.lines, std::uint64_t{1}));
        // Without a deck, one number among words is no sign: "card 7" may be a whole label.
        const bool finds_enough =
            cards >= 0.5 && (options.deck || cells.size() > sample.rows.size() ||
                             (sample.width == 1 && sample.syntax.prefix_end == '\0'));
        if (!finds_enough || cards <= 1.1 * most || (sample.rows.size() == 1 && best != nullptr)) {
            continue;
        }
        most = cards;
        best = &sample;
    }
    return (best != nullptr ? *best : cleanest_of(samples)).syntax;
}

Layout layout_of_deals(const Sample& sample, const LogOptions& options, const Warn& warn) {
    const unsigned cards = options.deck ? options.deck->size() : options.cards.value_or(0);
    Columns columns = options.columns
                          ? *options.columns
                          : card_columns(sample, options.deck ? is_in(*options.deck)
                                                              : guess_cards(sample, cards));
    columns.end = std::min(columns.end, sample.width);
    const bool columns_are_guessed = !options.columns && !options.first && !options.hands;
    if (columns_are_guessed) {
        const bool found_none = columns.begin >= columns.end;
        refuse_split_cards(sample, found_none ? Columns{0, sample.width} : columns, cards);
    }
    if (columns.begin >= columns.end) {
        const SampleRow& row = sample.rows.back();
        throw InputError(
            "line {}: no column holds cards of the deck, as in {}; check --deck, --cards, "
            "--columns and --delimiter",
            row.line, in_quotes(joined(row.cells, ",")));
    }
    if (columns_are_guessed && columns.size() < cards &&
        (!options.deck || options.deck->is_all(1))) {
        columns = sorted_part(sample, columns);
        refuse_foreign_columns(sample, columns);
        if (options.shape == LayoutKind::kAuto && columns.size() > 1)
            refuse_deals_over_rows(sample, columns, cards);
    }
    const auto places = static_cast<unsigned>(columns.size());
    if (places > cards && !options.first) {
        throw InputError(
            "line {}: rows hold {} cards, but the deck has {}; check --deck or --cards, or choose "
            "with --columns",
            sample.rows.back().line, places, cards);
    }
    if (places == 1 && !options.first) refuse_deck_in_one_column(sample, columns.begin, cards);
    if (options.deck)
        return {sample.syntax, columns, options.deck, options.deck_is_inherited, places};
    std::vector<std::string> cells = cells_in(sample, columns);
    const std::size_t labels = std::set(cells.begin(), cells.end()).size();
    if (places > 1 && places < cards && 2 * labels < cards &&
        cells.size() > 5 * std::size_t{cards} && !mostly(cells, is_whole_number)) {
        throw InputError(
            "the early rows hold only {} of the {} that --cards promises; a deck with copies needs "
            "a deck file, with --deck",
            counted(labels, "label"), cards);
    }
    if (!options.skip_rows && sample.rows[0].cells.size() >= columns.end) {
        drop_header(cells, places, sample.rows[0].line, warn);
    }
    return {sample.syntax, columns, std::make_shared<const Deck>(deck_of_size(cells, cards)), true,
            places};
}

}  // namespace cardlab::logs
