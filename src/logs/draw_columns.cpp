#include "logs/draw_columns.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

using Labels = std::set<std::string_view>;

// The rows of the usual width, less the first, which may be a header.
std::vector<const SampleRow*> data_rows(const Sample& sample, Columns columns) {
    std::vector<const SampleRow*> rows;
    for (const SampleRow& row : sample.rows) {
        if (row.cells.size() >= columns.end && &row != sample.rows.data()) rows.push_back(&row);
    }
    return rows;
}

Labels labels_in(const std::vector<const SampleRow*>& rows, Columns columns, std::size_t step = 1) {
    Labels labels;
    for (const SampleRow* row : rows) {
        for (std::size_t at = columns.begin; at < columns.end; at += step) {
            labels.insert(row->cells[at]);
        }
    }
    return labels;
}

bool has_double(const SampleRow* row, Columns columns) {
    return labels_in({row}, columns).size() < columns.size();
}

// By chance, the doubles of a faulty shuffle would fall on the inner columns too.
void refuse_doubles_at_an_end(const std::vector<const SampleRow*>& doubled, Columns columns,
                              double level) {
    const auto pairs_in = [](Columns some) {
        return static_cast<double>(some.size() * (some.size() - 1));
    };
    for (std::size_t extra = 1; extra <= 2 && extra + 2 <= columns.size(); ++extra) {
        for (const Columns inner : {Columns{columns.begin, columns.end - extra},
                                    Columns{columns.begin + extra, columns.end}}) {
            const double chance = std::pow(1 - pairs_in(inner) / pairs_in(columns),
                                           static_cast<double>(doubled.size()));
            const auto is_still_doubled = [&](const SampleRow* row) {
                return has_double(row, inner);
            };
            if (chance > level || std::ranges::any_of(doubled, is_still_doubled)) continue;
            throw InputError(
                "line {}: a card comes twice, in {} rows, but never within columns {}; for a bonus "
                "ball pass --columns {}, and if all are one draw --columns {}",
                doubled[0]->line, doubled.size(), inner.text(), inner.text(), columns.text());
        }
    }
}

}  // namespace

Columns sorted_part(const Sample& sample, Columns columns) {
    const std::vector<const SampleRow*> rows = data_rows(sample, columns);
    Columns best = {0, 0};
    for (const bool rising : {true, false}) {
        for (Columns run = {columns.begin, columns.begin + 2}; run.end <= columns.end; ++run.end) {
            const auto in_order = std::ranges::count_if(rows, [&](const SampleRow* row) {
                const auto left = read_count(row->cells[run.end - 2]);
                const auto right = read_count(row->cells[run.end - 1]);
                return left && right && (rising ? left < right : left > right);
            });
            if (10 * in_order < 9 * std::ssize(rows)) run.begin = run.end - 1;
            if (run.size() > best.size()) best = run;
        }
    }
    // A row is sorted by chance once in size! times.
    const double surprise =
        static_cast<double>(rows.size()) * std::lgamma(static_cast<double>(best.size()) + 1);
    return best.size() >= 3 && surprise > 16 ? best : columns;
}

void refuse_foreign_columns(const Sample& sample, Columns columns) {
    const std::vector<const SampleRow*> rows = data_rows(sample, columns);
    std::vector<const SampleRow*> doubled;
    std::ranges::copy_if(rows, std::back_inserter(doubled),
                         [&](const SampleRow* row) { return has_double(row, columns); });
    if (doubled.empty()) return;
    // In a short history, a bonus ball shows in one or two rows.
    const bool could_be_lottery = is_whole_number(doubled[0]->cells[columns.begin]) &&
                                  columns.size() > 4 && 50 * doubled.size() > rows.size();
    refuse_doubles_at_an_end(doubled, columns, could_be_lottery ? 0.4 : 0.01);

    std::vector<std::size_t> values;
    for (std::size_t at = columns.begin; at < columns.end; ++at) {
        values.push_back(labels_in(rows, {at, at + 1}).size());
    }
    const auto [fewest, most] = std::ranges::minmax_element(values);
    if (doubled.size() < 3 || 4 * *fewest > *most) return;
    throw InputError(
        "line {}: a card comes twice, and column {} holds only {} where another has {}; choose the "
        "draw with --columns, or keep all with --columns {}",
        doubled[0]->line, columns.begin + 1 + static_cast<std::size_t>(fewest - values.begin()),
        counted(*fewest, "value"), *most, columns.text());
}

void refuse_deals_over_rows(const Sample& sample, Columns columns, std::size_t cards) {
    const std::vector<const SampleRow*> all = data_rows(sample, columns);
    if (all.empty()) return;
    // The rows of a deal share a number, or at least hold playing cards.
    const bool are_playing_cards = is_known_card(all[0]->cells[columns.begin]);
    std::size_t joined_rows = 0;
    for (std::size_t at = 1; at < all.size(); ++at) {
        const bool share_number = columns.begin > 0 && all[at]->cells[0] == all[at - 1]->cells[0];
        const bool is_apart =
            labels_in({all[at - 1], all[at]}, columns).size() == 2 * columns.size();
        if (share_number && !is_apart) return;
        joined_rows += static_cast<std::size_t>(share_number);
    }
    const std::size_t per_deck = cards / columns.size();
    std::size_t whole_decks = 0;
    for (auto row = all.begin(); are_playing_cards && per_deck > 1 &&
                                 all.end() - row >= static_cast<std::ptrdiff_t>(per_deck);
         ++row) {
        whole_decks += static_cast<std::size_t>(
            labels_in({row, row + static_cast<std::ptrdiff_t>(per_deck)}, columns).size() == cards);
    }
    const double due_to_meet = static_cast<double>(joined_rows * columns.size() * columns.size()) /
                               static_cast<double>(cards);
    if (due_to_meet < 5 && whole_decks < 2) return;
    throw InputError(
        "line {}: several rows are hands of one deal; put each deal on one row, which for whole "
        "decks --layout across does, "
        "or pass --layout rows if each row is a shuffle of its own",
        all[0]->line);
}

void refuse_split_cards(const Sample& sample, Columns columns, std::size_t cards) {
    const std::vector<const SampleRow*> rows = data_rows(sample, columns);
    const Columns pairs = {columns.begin, columns.end - columns.size() % 2};
    const std::size_t firsts = labels_in(rows, pairs, 2).size();
    const std::size_t seconds = labels_in(rows, {pairs.begin + 1, pairs.end}, 2).size();
    const bool has_seen_all = rows.size() * pairs.size() >= 8 * std::max(firsts, seconds);
    if (firsts < 2 || seconds < 2 || firsts * seconds != cards || !has_seen_all) return;
    // The copies of a few labels would show in both.
    if (firsts == seconds && labels_in(rows, pairs).size() == firsts) return;
    std::string joins;
    for (std::size_t at = pairs.begin; at < pairs.end; at += 2) {
        joins += fmt::format("{}{}+{}", joins.empty() ? "" : ",", at + 1, at + 2);
    }
    throw InputError(
        "line {}: the columns alternate between {} and {} values, as suit and rank do; join them "
        "with --columns {}",
        rows[0]->line, firsts, seconds, joins);
}

}  // namespace cardlab::logs
