#include "logs/detect/whole_deck.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

constexpr std::size_t kMostLeadingColumns = 12;
constexpr std::size_t kMostTrailingColumns = 4;
constexpr std::size_t kMostTitleRows = 30;

// Running sums of the cells' hashes. Their difference names the cards in some columns, in any
// order.
std::vector<std::size_t> running_hashes(const SampleRow& row) {
    std::vector<std::size_t> sums = {0};
    for (const std::string& cell : row.cells) {
        sums.push_back(sums.back() + std::hash<std::string>()(lowercase(cell)));
    }
    return sums;
}

// A single row can be the deck only if what stands above it could not be a deal.
bool stands_alone(const Sample& sample, const SampleRow& row) {
    const auto numbers = [](const SampleRow& other) {
        return std::ranges::count_if(other.cells, is_whole_number);
    };
    return std::ranges::all_of(sample.rows, [&](const SampleRow& other) {
        return &other == &row || other.cells.size() < row.cells.size() / 2 + 1 ||
               2 * numbers(other) < numbers(row);
    });
}

WholeDeck agreeing_rows(const Sample& sample, const std::vector<std::vector<std::size_t>>& hashes,
                        Columns columns, bool any_width) {
    std::map<std::size_t, std::vector<const SampleRow*>> by_cards;
    WholeDeck best = {columns, {}};
    const std::vector<const SampleRow*>* most = &best.rows;
    for (std::size_t at = 0; at < sample.rows.size(); ++at) {
        const std::size_t width = sample.rows[at].cells.size();
        if (any_width ? width < columns.end : width != sample.width) continue;
        auto& group = by_cards[hashes[at][columns.end] - hashes[at][columns.begin]];
        group.push_back(&sample.rows[at]);
        if (group.size() >= most->size()) most = &group;
    }
    if (most->empty()) return best;
    const auto above = static_cast<std::size_t>(most->front() - sample.rows.data());
    const bool is_most = most->size() == 1 ? stands_alone(sample, *most->front())
                                           : above <= kMostTitleRows &&
                                                 2 * most->size() >= sample.rows.size() - above;
    if (is_most) best.rows = *most;
    return best;
}

// Whether a cell that is the same in every row is log text, rather than a card that never moves.
bool is_no_card(const std::string& cell, const std::vector<std::string>& moving) {
    if (looks_like_log_text(cell) || cell.empty()) return true;
    if (moving.size() < 2 || cell == "undefined") return false;
    if (!std::ranges::all_of(moving, is_whole_number)) {
        return std::ranges::all_of(moving, is_known_card) && !is_known_card(cell);
    }
    std::set<std::uint64_t> numbers;
    for (const std::string& label : moving) numbers.insert(read_count(label).value_or(0));
    const bool is_run = numbers.size() == moving.size() &&
                        *numbers.rbegin() - *numbers.begin() + 1 == numbers.size();
    const std::optional<std::uint64_t> number = read_count(cell);
    return !is_whole_number(cell) || !number ||
           (is_run && (numbers.contains(*number) || *number > *numbers.rbegin() + moving.size()));
}

// Constant columns agree in every row too. Drops those at either end that are no cards.
void trim_log_text(WholeDeck& found) {
    Columns moving = found.columns;
    while (moving.begin < moving.end && found.never_varies(moving.begin)) ++moving.begin;
    while (moving.begin < moving.end && found.never_varies(moving.end - 1)) --moving.end;
    std::vector<std::string> labels;
    // In a few rows, a card can stand still by chance.
    if (found.rows.size() >= 10) {
        std::ranges::copy(found.rows[0]->in(moving), std::back_inserter(labels));
    }
    const std::vector<std::string>& cells = found.rows[0]->cells;
    const Columns all = found.columns;
    for (std::size_t column = all.begin; column < moving.begin; ++column) {
        if (is_no_card(cells[column], labels)) found.columns.begin = column + 1;
    }
    for (std::size_t column = all.end; column-- > moving.end;) {
        if (is_no_card(cells[column], labels)) found.columns.end = column;
    }
}

bool is_plausible(const WholeDeck& found, const Sample& sample, std::optional<unsigned> size) {
    if (found.rows.empty() || found.cards() < 2 || (size && found.cards() != *size)) return false;
    const auto cells = found.rows[0]->in(found.columns);
    if (found.rows.size() == 1 && std::ranges::any_of(cells, looks_miscut)) return false;
    const auto differs = [&](const SampleRow* row) {
        return !std::ranges::equal(row->in(found.columns), cells);
    };
    // The same few words in brackets, again and again amid other text, are part of a title.
    const bool is_amid_text = sample.remarks + sample.rows_with_lead() > sample.rows.size() &&
                              !is_whole_number(cells[0]) && !is_known_card(cells[0]);
    // Sorted draws of most of a deck often end alike, but a shuffle that is stuck always does.
    const auto from_first = static_cast<std::size_t>(&sample.rows.back() - found.rows[0]) + 1;
    const bool is_end_of_draws = found.columns.begin > 0 && found.rows.size() >= 10 &&
                                 20 * found.rows.size() < 19 * from_first;
    return (found.columns.end == sample.width && !is_amid_text && !is_end_of_draws) ||
           std::ranges::any_of(found.rows, differs);
}

std::vector<std::string> sorted_cells(const SampleRow& row, Columns columns) {
    const auto cells = row.in(columns);
    std::vector<std::string> sorted(cells.begin(), cells.end());
    std::ranges::sort(sorted, natural_less);
    return sorted;
}

}  // namespace

bool WholeDeck::never_varies(std::size_t column) const {
    return std::ranges::all_of(
        rows, [&](const SampleRow* row) { return row->cells[column] == rows[0]->cells[column]; });
}

std::optional<WholeDeck> find_whole_deck(const Sample& sample, const LogOptions& options) {
    std::vector<std::vector<std::size_t>> hashes;
    for (const SampleRow& row : sample.rows) hashes.push_back(running_hashes(row));
    std::optional<WholeDeck> best;
    const auto consider = [&](Columns columns) {
        if (columns.begin + 2 > columns.end) return;
        WholeDeck found = agreeing_rows(
            sample, hashes, columns, options.columns && options.columns->end != Columns::kToTheEnd);
        if (!found.rows.empty() && !options.columns && options.deck_size() != found.cards()) {
            trim_log_text(found);
        }
        if (is_plausible(found, sample, options.deck_size()) &&
            (!best || found.evidence() > best->evidence())) {
            best = found;
        }
    };
    if (options.columns) {
        consider(options.columns->within(sample.width));
        return best;
    }
    for (std::size_t trailing = 0; trailing <= kMostTrailingColumns && trailing < sample.width;
         ++trailing) {
        for (std::size_t leading = 0; leading <= kMostLeadingColumns; ++leading) {
            consider({leading, sample.width - trailing});
        }
    }
    return best;
}

Deck deck_of(const WholeDeck& found) {
    // The rows agree but for case. If most also agree in case, that is how the cards are spelled.
    std::map<std::vector<std::string>, std::size_t> spellings;
    for (const SampleRow* row : found.rows) ++spellings[sorted_cells(*row, found.columns)];
    const auto most =
        std::ranges::max_element(spellings, {}, [](const auto& entry) { return entry.second; });
    std::vector<std::string> cards = most->first;
    if (2 * most->second <= found.rows.size()) {
        std::ranges::transform(cards, cards.begin(), lowercase);
        std::ranges::sort(cards, natural_less);
    }
    // What a program prints where it has lost a card is no card.
    const auto numbers = std::ranges::count_if(cards, is_whole_number);
    std::erase_if(cards, [among_numbers =
                              2 * numbers > std::ssize(cards)](const std::string& card) {
        const std::string word = lowercase(card);
        return word.empty() || word == "undefined" || (among_numbers && stands_for_nothing(word));
    });
    if (std::ranges::all_of(cards,
                            [](const std::string& card) { return read_real(card).has_value(); })) {
        std::ranges::stable_sort(cards, {},
                                 [](const std::string& card) { return read_real(card); });
    }
    return {"inferred", cards};
}

}  // namespace cardlab::logs
