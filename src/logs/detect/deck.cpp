#include "logs/detect/deck.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"
#include "logs/detect/draws.hpp"

namespace cardlab::logs {
namespace {

// Whether the first row's cells are a header such as "c1,c2,c3". Numbers above other numbers may be
// a deal, as may cards that other rows have too, and the reader decides about those.
bool is_numbered_header(std::span<const std::string> cells, const Labels& all_cells) {
    const std::vector<std::string_view> row(cells.begin(), cells.end());
    if (!numbers_its_columns(row, 0, row.size())) return false;
    if (is_whole_number(cells[0]) && mostly(all_cells, is_whole_number)) return false;
    const std::unordered_set<std::string_view> names(row.begin(), row.end());
    return std::ranges::none_of(std::span(all_cells).subspan(cells.size()),
                                [&](const std::string& cell) { return names.contains(cell); });
}

// Whether all cells but the first row's differ only in their digits, and that row has none like
// them.
bool is_unlike_numbered_labels(std::span<const std::string> first_row, const Labels& all_cells) {
    const auto is_like_last = [shape = shape_of(all_cells.back())](const std::string& cell) {
        return shape_of(cell) == shape;
    };
    return first_row.size() > 1 && std::ranges::none_of(first_row, is_like_last) &&
           std::ranges::all_of(std::span(all_cells).subspan(first_row.size()), is_like_last);
}

// Without a known deck, a title, header or footer could be taken for cards. A row at either end is
// no deal if its cells never come again, while those of a deal would.
Labels cells_of_deals(const Sample& sample, Columns columns, const LogOptions& options,
                      const Warn& warn) {
    const std::size_t fewest_cells =
        columns.begin + std::min<std::size_t>(columns.size(), options.first.value_or(kMaxLogCards));
    std::vector<const SampleRow*> rows;
    for (const SampleRow& row : sample.rows) {
        if (row.cells.size() >= fewest_cells) rows.push_back(&row);
    }
    const auto cells_of = [&](const SampleRow* row) {
        return row->in(columns.within(row->cells.size()));
    };
    const auto all_cells = [&] {
        Labels cells;
        for (const SampleRow* row : rows)
            std::ranges::copy(cells_of(row), std::back_inserter(cells));
        return cells;
    };
    Labels cells = all_cells();
    if (rows.size() < 3) return cells;
    if (!options.skip_rows && (is_numbered_header(cells_of(rows[0]), cells) ||
                               is_unlike_numbered_labels(cells_of(rows[0]), cells))) {
        rows.erase(rows.begin());
        cells = all_cells();
    }
    std::unordered_map<std::string_view, std::size_t> counts;
    for (const std::string& cell : cells) ++counts[cell];
    const bool are_playing_cards = mostly(cells, is_known_card);
    const auto is_new = [&](const std::string& cell) {
        return counts[cell] == 1 && !is_whole_number(cell) &&
               !(are_playing_cards && is_known_card(cell));
    };
    const auto is_new_row = [&](const SampleRow* row) {
        return std::ranges::all_of(cells_of(row), is_new);
    };

    const std::size_t most_end_rows = std::clamp<std::size_t>(rows.size() / 10, 1, 3);
    std::size_t top = 0;
    std::size_t bottom = 0;
    while (!options.skip_rows && top < most_end_rows && is_new_row(rows[top])) ++top;
    while (bottom < most_end_rows && is_new_row(rows[rows.size() - 1 - bottom])) ++bottom;
    const auto at_ends = static_cast<double>((top + bottom) * columns.size());
    const double new_inside = static_cast<double>(std::ranges::count_if(cells, is_new)) - at_ends;
    const double chance = std::pow((new_inside + 1) / (static_cast<double>(cells.size()) - at_ends),
                                   static_cast<double>(columns.size()));
    if (chance < 0.02 || counts.size() > options.cards || mostly(cells, is_whole_number)) {
        rows = {rows.begin() + static_cast<std::ptrdiff_t>(top),
                rows.end() - static_cast<std::ptrdiff_t>(bottom)};
    } else if (top > 0) {
        warn(fmt::format("line {0} is taken for a deal; if it is a header, pass --skip-rows {0}",
                         rows[0]->line));
    }
    return all_cells();
}

Deck deck_of_labels(const Labels& cells, unsigned cards) {
    if (mostly(cells, is_number_up_to(cards))) {
        const bool starts_at_0 =
            std::ranges::count(cells, "0") > 4 * std::ranges::count(cells, std::to_string(cards));
        return NumberedDraw{{}, starts_at_0 ? 0U : 1U, starts_at_0 ? cards - 1 : cards}.deck();
    }
    Deck poker = Deck::open("poker52", InputFiles());
    if (cards == poker.size() && mostly(cells, is_in(poker))) return poker;

    std::map<std::string, std::size_t> counts;
    const bool case_tells = count_different(cells) <= cards;
    for (const std::string& cell : cells) ++counts[case_tells ? cell : lowercase(cell)];
    if (counts.size() > 2 * std::size_t{cards}) {
        throw InputError(
            "the early rows hold {} different labels, such as {}, not {}; check --cards, --columns "
            "and --delimiter",
            counts.size(), in_quotes(cells.back()), cards);
    }
    Labels labels;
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

// The numbers in rows that hold nothing else in these columns, and are no header or row of totals.
std::vector<std::uint64_t> numbers_in(const Sample& sample, Columns columns) {
    std::vector<std::uint64_t> numbers;
    for (const SampleRow& row : sample.rows) {
        if (row.cells.size() < columns.end ||
            !std::ranges::all_of(row.in(columns), is_whole_number))
            continue;
        const bool lacks_date = columns.begin > 0 && std::ranges::none_of(row.cells[0], is_digit);
        if (lacks_date && &row == &sample.rows.back()) continue;
        for (const std::string& cell : row.in(columns))
            numbers.push_back(read_count(cell).value_or(kMaxLogCards));
    }
    return numbers;
}

// Day, month and year are distinct numbers too, but balls next to each other share their range.
bool neighbors_overlap(const Sample& sample, Columns columns) {
    for (std::size_t at = columns.begin + 1; at < columns.end; ++at) {
        const std::vector<std::uint64_t> left = numbers_in(sample, {at - 1, at});
        const std::vector<std::uint64_t> right = numbers_in(sample, {at, at + 1});
        if (left.empty() || right.empty() || std::ranges::max(left) < std::ranges::min(right) ||
            std::ranges::max(right) < std::ranges::min(left))
            return false;
    }
    return true;
}

std::optional<NumberedDraw> as_numbered_draw(const Sample& sample, Columns columns) {
    constexpr double kLeastChance = 1e-3;
    std::vector<std::uint64_t> numbers = numbers_in(sample, columns);
    if (numbers.size() < 2 || 2 * numbers.size() < columns.size() * sample.rows.size())
        return std::nullopt;
    std::ranges::sort(numbers);
    if (numbers.back() >= kMaxLogCards || numbers.back() == numbers.front()) return std::nullopt;
    NumberedDraw draw = {columns, numbers[0] == 0 ? 0U : 1U, static_cast<unsigned>(numbers.back())};
    // Numbers that never come up may be outside the deck, or a fault. Only the user knows.
    const auto is_by_chance = [&](std::uint64_t unseen) {
        const double share = static_cast<double>(unseen) / draw.cards();
        return draw.cards() * std::pow(1 - share, static_cast<double>(numbers.size())) >
               kLeastChance;
    };
    if (!is_by_chance(numbers[0] - draw.lowest)) return std::nullopt;
    std::uint64_t widest_gap = 0;
    for (std::size_t at = 1; at < numbers.size(); ++at)
        widest_gap = std::max(widest_gap, numbers[at] - numbers[at - 1]);
    draw.is_convincing = is_by_chance(widest_gap - 1) && columns.size() < draw.cards() &&
                         numbers.size() > columns.size() && are_distinct(sample, columns) &&
                         spreads_over(sample, columns, draw.cards()) &&
                         are_alike(sample, columns, draw.cards()) &&
                         neighbors_overlap(sample, columns);
    return draw;
}

// The runs that the rule finds, for each deck that a column's largest number suggests.
std::set<Columns> runs_of_numbers(const Sample& sample, bool may_split) {
    constexpr std::size_t kMostDecksTried = 40;
    std::set<std::uint64_t, std::greater<>> sizes;
    for (std::size_t at = 0; at < sample.width; ++at) {
        const std::vector<std::uint64_t> numbers = numbers_in(sample, {at, at + 1});
        if (!numbers.empty() && std::ranges::max(numbers) < kMaxLogCards)
            sizes.insert(std::ranges::max(numbers));
        if (sizes.size() > kMostDecksTried) sizes.erase(std::prev(sizes.end()));
    }
    std::set<Columns> runs;
    for (const std::uint64_t size : sizes) {
        const DeckOutline deck = {is_number_up_to(size), static_cast<unsigned>(size) + 1};
        for (const Columns run : find_draws(sample, deck, may_split)) runs.insert(run);
        // One run that takes in every column leaves nothing to choose.
        if (runs.size() == 1 && runs.begin()->size() + 1 >= sample.width) break;
    }
    return runs;
}

}  // namespace

Deck deck_of_size(const Sample& sample, Columns columns, const LogOptions& options,
                  const Warn& warn) {
    const unsigned cards = options.cards.value_or(0);
    const std::size_t places = columns.size();
    const Labels cells = cells_of_deals(sample, columns, options, warn);
    const std::size_t labels = count_different(cells);
    if (places > 1 && places < cards && 2 * labels < cards &&
        cells.size() > 5 * std::size_t{cards} && !mostly(cells, is_whole_number)) {
        throw InputError(
            "the early rows hold only {} of the {} that --cards promises; a deck with copies needs "
            "a deck file, with --deck",
            counted(labels, "label"), cards);
    }
    return deck_of_labels(cells, cards);
}

Deck NumberedDraw::deck() const {
    Labels labels;
    for (unsigned number = lowest; number <= largest; ++number)
        labels.push_back(std::to_string(number));
    return {"inferred", labels};
}

std::optional<NumberedDraw> guess_numbered_draw(const Sample& sample, const LogOptions& options) {
    if (options.columns) return as_numbered_draw(sample, options.columns->within(sample.width));
    std::vector<NumberedDraw> draws;
    for (const Columns run : runs_of_numbers(sample, options.may_split_columns())) {
        const std::optional<NumberedDraw> draw = as_numbered_draw(sample, run);
        if (draw && (run.size() > 1 || count_other_data(sample, draw->columns) == 0))
            draws.push_back(*draw);
    }
    const auto rank = [](const NumberedDraw& draw) {
        return std::tuple(draw.is_convincing, draw.columns.size());
    };
    std::ranges::stable_sort(draws, std::greater(), rank);
    if (draws.empty()) return std::nullopt;
    NumberedDraw best = draws[0];
    // The stars beside a lottery's balls are no rival, but a second draw is.
    for (const NumberedDraw& other : std::span(draws).subspan(1)) {
        const bool is_apart =
            other.columns.end <= best.columns.begin || other.columns.begin >= best.columns.end;
        if (is_apart && other.columns.size() >= best.columns.size() &&
            are_distinct(sample, other.columns))
            best.is_convincing = false;
    }
    // The rule must hold under the deck that was guessed, as it would under --cards.
    const DeckOutline deck = {is_number_up_to(best.largest), best.cards()};
    const std::vector<Columns> runs = find_draws(sample, deck, options.may_split_columns());
    if (runs.size() != 1 || runs[0] != best.columns) best.is_convincing = false;
    return best;
}

}  // namespace cardlab::logs
