#include "logs/detect/draws.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

using Draw = std::span<const std::string>;

// The rows that reach that far, less the first, which may be a header.
std::vector<Draw> draws_in(const Sample& sample, Columns columns) {
    constexpr std::size_t kEnoughCells = 30'000;
    constexpr std::size_t kFewestDraws = 30;
    std::vector<Draw> draws;
    for (const SampleRow& row : sample.rows) {
        if (draws.size() >= kFewestDraws && draws.size() * columns.size() > kEnoughCells) break;
        if (row.cells.size() >= columns.end && &row != sample.rows.data())
            draws.push_back(row.in(columns));
    }
    return draws;
}

std::size_t count_doubled(const std::vector<Draw>& draws) {
    return static_cast<std::size_t>(std::ranges::count_if(
        draws, [](Draw draw) { return count_different(draw) < draw.size(); }));
}

// Whether a column that counts up like row numbers is dealt from the same deck as the cards in
// `beside`: it has their values, and row numbers would often have doubled one of them.
bool is_dealt_with(const Sample& sample, std::size_t column, Columns beside) {
    constexpr std::size_t kDecisiveDoubles = 14;
    const Columns both = {std::min(column, beside.begin), std::max(column + 1, beside.end)};
    const Labels cards = sample.cells_in(beside);
    const std::size_t values = count_different(cards);
    return cards.size() > kDecisiveDoubles * values &&
           10 * count_different(sample.cells_in(both)) <= 11 * values &&
           count_doubled(draws_in(sample, both)) == 0;
}

std::vector<Columns> stretches_of(const Sample& sample, const IsCard& is_card) {
    std::vector<Columns> stretches;
    std::vector<std::size_t> counters;
    for (std::size_t at = 0; at < sample.width; ++at) {
        const Labels cells = sample.column(at);
        if (!mostly(cells, is_card)) continue;
        if (is_row_number(cells)) {
            counters.push_back(at);
            continue;
        }
        if (stretches.empty() || stretches.back().end < at) stretches.push_back({at, at});
        ++stretches.back().end;
    }
    // With consecutive seeds, the card at one end of a deal can count up as a row number does. Such
    // a column still belongs to the deal.
    for (Columns& stretch : stretches) {
        for (const std::size_t at : counters) {
            if (at + 1 == stretch.begin && is_dealt_with(sample, at, stretch)) stretch.begin = at;
            if (at == stretch.end && is_dealt_with(sample, at, stretch)) stretch.end = at + 1;
        }
    }
    return stretches;
}

// Whether the column's numbers lie beyond those of the column before, in nearly every row.
bool goes_on_in_order(const Sample& sample, std::size_t column, bool rising) {
    const std::vector<Draw> pairs = draws_in(sample, {column - 1, column + 1});
    const auto in_order = std::ranges::count_if(pairs, [&](Draw pair) {
        const auto left = read_count(pair[0]);
        const auto right = read_count(pair[1]);
        return left && right && (rising ? left < right : left > right);
    });
    return 10 * in_order >= 9 * std::ssize(pairs);
}

// The longest run of `columns` that is sorted in nearly every row, beyond what chance explains.
std::optional<Columns> sorted_part(const Sample& sample, Columns columns) {
    Columns best = {0, 0};
    for (const bool rising : {true, false}) {
        for (Columns run = {columns.begin, columns.begin + 2}; run.end <= columns.end; ++run.end) {
            if (!goes_on_in_order(sample, run.end - 1, rising)) run.begin = run.end - 1;
            if (run.size() > best.size()) best = run;
        }
    }
    // A row is sorted by chance once in size! times.
    const double surprise = static_cast<double>(draws_in(sample, columns).size()) *
                            std::lgamma(static_cast<double>(best.size()) + 1);
    const auto places_tried = static_cast<double>(columns.size() - best.size() + 1);
    return best.size() >= 3 && surprise > 16 + std::log(places_tried) ? std::optional(best)
                                                                      : std::nullopt;
}

// The longest run of columns in which at most `tolerance` of the draws have a double.
Columns longest_without_doubles(const std::vector<Draw>& draws, std::size_t tolerance) {
    const std::size_t width = draws[0].size();
    // For each end of a run, the first column from which each draw has no double.
    std::vector<std::vector<std::size_t>> begins(width);
    for (const Draw draw : draws) {
        std::unordered_map<std::string_view, std::size_t> past_last;
        for (std::size_t at = 0, begin = 0; at < width; ++at) {
            begin = std::max(begin, std::exchange(past_last[draw[at]], at + 1));
            begins[at].push_back(begin);
        }
    }
    Columns best = {0, 0};
    for (std::size_t at = 0; at < width; ++at) {
        const auto limit = begins[at].begin() + static_cast<std::ptrdiff_t>(tolerance);
        std::ranges::nth_element(begins[at], limit, std::greater());
        if (at + 1 - *limit > best.size()) best = {*limit, at + 1};
    }
    return best;
}

// The part of `columns` that is free of doubles, if the doubles of a faulty shuffle would by chance
// have fallen on that part too.
std::optional<Columns> distinct_part(const Sample& sample, Columns columns) {
    const std::vector<Draw> draws = draws_in(sample, columns);
    const std::size_t doubled = count_doubled(draws);
    if (doubled == 0) return std::nullopt;
    const auto pairs_in = [](Columns some) {
        return static_cast<double>(some.size() * (some.size() - 1));
    };
    // A long history may have a slip in the draw itself.
    for (const std::size_t slips : {doubled / 50, std::size_t{0}}) {
        const Columns part = longest_without_doubles(draws, slips);
        const double share = pairs_in(part) / pairs_in(columns);
        // In a short history, a bonus ball shows in one or two rows.
        const bool could_be_lottery =
            is_whole_number(draws.back()[0]) && columns.size() > 4 && 50 * doubled > draws.size();
        const double level = columns.size() - part.size() > 2
                                 ? 1e-4 / static_cast<double>(columns.size())
                             : could_be_lottery ? 0.4
                                                : 0.01;
        const auto count = static_cast<double>(doubled);
        if (part.size() >= 2 && part.size() < columns.size() &&
            20 * static_cast<double>(slips) <= share * count &&
            std::pow(1 - share, count) <= level) {
            return Columns{columns.begin + part.begin, columns.begin + part.end};
        }
    }
    return std::nullopt;
}

// Whether one column has far fewer values than another, as a count or a suit beside cards has.
bool is_lopsided(const Sample& sample, Columns columns) {
    std::vector<std::size_t> values;
    for (std::size_t at = columns.begin; at < columns.end; ++at)
        values.push_back(count_different(sample.column(at)));
    return 4 * std::ranges::min(values) <= std::ranges::max(values) &&
           count_doubled(draws_in(sample, columns)) >= 3;
}

struct Run {
    Columns columns;
    bool adjoins_unsorted_run = false;
};

// Cuts adjoining columns of cards into runs that could each be a draw.
void split_into_runs(const Sample& sample, Run whole, std::vector<Run>& runs) {
    constexpr std::size_t kMostRuns = 32;
    const Columns all = whole.columns;
    if (all.size() == 0) return;
    const std::optional<Columns> sorted = sorted_part(sample, all);
    const std::optional<Columns> part = sorted ? sorted : distinct_part(sample, all);
    if (!part || runs.size() >= kMostRuns) {
        runs.push_back(whole);
        return;
    }
    runs.push_back({*part});
    // Extra balls from the same drum are no rival to the sorted draw.
    Columns drum = *part;
    while (sorted && drum.end < all.end &&
           count_doubled(draws_in(sample, {drum.begin, drum.end + 1})) == 0 &&
           drum.size() < 2 * part->size() - 1)
        ++drum.end;
    split_into_runs(sample, {{all.begin, drum.begin}, !sorted}, runs);
    split_into_runs(sample, {{drum.end, all.end}, !sorted}, runs);
}

// A sorted draw from a larger deck than --cards says has its last columns mostly out of range. They
// still belong to the draw, whose rows must then fail.
Columns with_sorted_overflow(const Sample& sample, Columns run, const DeckOutline& deck) {
    const auto overflows = [&](std::size_t column) {
        const Labels cells = sample.column(column);
        return !mostly(cells, deck.is_card) && std::ranges::any_of(cells, deck.is_card) &&
               mostly(cells, is_number_up_to(2 * std::uint64_t{deck.size})) &&
               goes_on_in_order(sample, column, true);
    };
    if (run.size() < 2 || !goes_on_in_order(sample, run.end - 1, true)) return run;
    while (run.end < sample.width && overflows(run.end)) ++run.end;
    return run;
}

bool lies_in_deck(const Sample& sample, Columns columns, const DeckOutline& deck) {
    std::size_t cells = 0;
    std::ptrdiff_t cards = 0;
    for (const Draw draw : draws_in(sample, columns)) {
        cells += draw.size();
        cards += std::ranges::count_if(draw, deck.is_card);
    }
    return 10 * static_cast<std::size_t>(cards) >= 9 * cells;
}

bool fits_deck(const Sample& sample, Columns columns, const DeckOutline& deck) {
    return lies_in_deck(sample, columns, deck) &&
           (deck.has_copies || spreads_over(sample, columns, deck.size));
}

}  // namespace

DeckOutline outline_of_deck(const Sample& sample, const LogOptions& options) {
    if (options.deck) {
        return {is_in(*options.deck), options.deck->size(), !options.deck->is_all(1),
                std::ranges::none_of(options.deck->labels(), is_whole_number)};
    }
    const unsigned size = options.cards.value_or(0);
    const Labels cells = sample.cells_in({});
    const std::vector<DeckOutline> outlines = {{is_number_up_to(size), size},
                                               {is_known_card, size, false, true}};
    for (const DeckOutline& deck : outlines) {
        if (mostly(cells, deck.is_card) && !stretches_of(sample, deck.is_card).empty()) return deck;
    }
    // In a wide table, the cards are a small part of the cells.
    for (const DeckOutline& deck : outlines) {
        for (const Columns run : find_draws(sample, deck, true)) {
            if (run.size() > 1 && fits_deck(sample, run, deck)) return deck;
        }
    }
    return {[](std::string_view cell) { return !cell.empty() && !looks_like_log_text(cell); },
            size};
}

std::vector<Columns> find_draws(const Sample& sample, const DeckOutline& deck, bool may_split) {
    std::vector<Run> runs;
    for (const Columns stretch : stretches_of(sample, deck.is_card)) {
        if (may_split && !deck.has_copies && stretch.size() != deck.size) {
            split_into_runs(sample, {stretch}, runs);
        } else {
            runs.push_back({stretch});
        }
    }
    const bool has_wide_run =
        std::ranges::any_of(runs, [](const Run& run) { return run.columns.size() > 1; });
    std::vector<Columns> rivals;
    for (const auto& [columns, adjoins_unsorted_run] : runs) {
        // One card beside an unsorted draw may be part of it, and show a fault of the shuffle.
        const bool may_be_part = adjoins_unsorted_run &&
                                 (deck.is_unmistakable || spreads_over(sample, columns, deck.size));
        if (columns.size() > 1 || !has_wide_run || may_be_part) rivals.push_back(columns);
    }
    std::ranges::stable_sort(rivals, std::greater(), &Columns::size);

    std::vector<Columns> draws = rivals;
    if (may_split && !deck.has_copies)
        std::erase_if(draws, [&](Columns run) { return !are_distinct(sample, run); });
    // A lone column beside other data may be just a bonus ball.
    const bool is_doubtful = may_split && draws.size() == 1 && draws[0].size() == 1 &&
                             !deck.is_unmistakable && count_other_data(sample, draws[0]) > 0;
    if (draws.size() > 1 || is_doubtful)
        std::erase_if(draws, [&](Columns run) { return !fits_deck(sample, run, deck); });
    // A run as long as the deck has no room for a foreign column.
    if (draws.empty() && rivals.size() == 1 &&
        (rivals[0].size() == deck.size || !is_lopsided(sample, rivals[0])) &&
        (deck.is_unmistakable || count_other_data(sample, rivals[0]) == 0)) {
        draws = rivals;
    }
    for (Columns& draw : draws) draw = with_sorted_overflow(sample, draw, deck);
    return draws;
}

Columns widest_stretch(const Sample& sample, const IsCard& is_card) {
    const std::vector<Columns> stretches = stretches_of(sample, is_card);
    return stretches.empty() ? Columns{0, 0} : std::ranges::max(stretches, {}, &Columns::size);
}

bool could_be_draws(const Sample& sample, const LogOptions& options) {
    const Columns all = {0, sample.width};
    const bool varies = std::ranges::any_of(
        sample.rows, [&](const SampleRow& row) { return row.cells != sample.rows[0].cells; });
    if (sample.width < 2 || (!varies && sample.rows.size() > 1)) return false;
    if (!options.deck_size()) return true;
    const DeckOutline deck = outline_of_deck(sample, options);
    return fits_deck(sample, all, deck) &&
           count_different(sample.cells_in(all)) <= 2 * std::size_t{deck.size};
}

bool are_alike(const Sample& sample, Columns columns, unsigned deck_size) {
    if (columns.size() < 2 || goes_on_in_order(sample, columns.end - 1, true) ||
        goes_on_in_order(sample, columns.end - 1, false))
        return true;
    for (std::size_t at = columns.begin; at < columns.end; ++at) {
        if (!spreads_over(sample, {at, at + 1}, deck_size)) return false;
    }
    return true;
}

bool are_distinct(const Sample& sample, Columns columns) {
    const std::vector<Draw> draws = draws_in(sample, columns);
    return 50 * count_doubled(draws) <= draws.size();
}

// Counts the pairs of equal values, which a fair draw has no more of than independent values would.
bool spreads_over(const Sample& sample, Columns columns, unsigned deck_size) {
    constexpr double kLeastShareOfDeck = 0.7;
    std::unordered_map<std::string_view, double> counts;
    double values = 0;
    double equal_pairs = 0;
    for (const Draw draw : draws_in(sample, columns)) {
        for (const std::string& value : draw) equal_pairs += counts[value]++;
        values += static_cast<double>(draw.size());
    }
    const double expected = values * (values - 1) / 2 / deck_size;
    return equal_pairs <= expected / kLeastShareOfDeck + 3 * std::sqrt(expected) + 1;
}

std::size_t count_other_data(const Sample& sample, Columns run) {
    std::size_t others = 0;
    for (std::size_t at = 0; at < sample.width; ++at) {
        if (at >= run.begin && at < run.end) continue;
        const Labels cells = sample.column(at);
        // A header is one more value.
        others += static_cast<std::size_t>(count_different(cells) > 2 && !is_row_number(cells) &&
                                           !mostly(cells, looks_like_log_text));
    }
    return others;
}

}  // namespace cardlab::logs
