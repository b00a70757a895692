#include "logs/detect/sorted_hands.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "cards/label.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kMostHands = 26;
constexpr unsigned kLargestHand = 30;

using Deal = std::vector<unsigned>;

std::vector<Deal> valid_rows(const Sample& sample, const CardFormat& format) {
    const LabelIndex index(format.deck->labels());
    std::vector<Deal> rows;
    for (const SampleRow& row : sample.rows) {
        if (rows.size() * std::max(format.cards_in_row, 64U) > kSmallSample && rows.size() >= 4)
            break;
        Deal labels;
        for (std::size_t at = format.columns.begin;
             at < row.cells.size() && labels.size() < format.cards_in_row; ++at) {
            const std::optional<unsigned> label = index.find(row.cells[at]);
            if (!label) break;
            labels.push_back(*label);
        }
        if (labels.size() == format.cards_in_row) rows.push_back(std::move(labels));
    }
    return rows;
}

// Some order of the labels sorts every hand if "is followed by" never leads in a circle. A fair
// shuffle makes one long before each label has three followers.
bool are_sorted(const std::vector<Deal>& rows, std::size_t hand_size, std::size_t places,
                std::size_t labels) {
    std::vector<std::set<unsigned>> followers(labels);
    std::vector<unsigned> leaders(labels);
    std::size_t links = 0;
    for (const Deal& row : rows) {
        for (std::size_t at = 1; at < places; ++at) {
            if (at % hand_size == 0 || row[at - 1] == row[at]) continue;
            if (!followers[row[at - 1]].insert(row[at]).second) continue;
            ++leaders[row[at]];
            ++links;
        }
    }
    if (links < 3 * labels) return false;
    std::vector<unsigned> sorted;
    for (unsigned label = 0; label < labels; ++label) {
        if (leaders[label] == 0) sorted.push_back(label);
    }
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        for (const unsigned follower : followers[sorted[at]]) {
            if (--leaders[follower] == 0) sorted.push_back(follower);
        }
    }
    return sorted.size() == labels;
}

// Parts of the rows that are sorted in one and the same way, whichever that is. Each figure is 0 if
// there is none, or the rows are too few to tell.
struct SortedParts {
    unsigned hands = 0;       // the fewest equal ones that make up a row
    unsigned first_hand = 0;  // the most cards at its start
};

SortedParts find_sorted_parts(const Sample& sample, const CardFormat& format) {
    const std::vector<Deal> rows = valid_rows(sample, format);
    const std::size_t labels = format.deck->labels().size();
    const unsigned places = format.cards_in_row;
    SortedParts parts;
    for (unsigned size = 3; size <= std::min(kLargestHand, places); ++size) {
        if (are_sorted(rows, size, size, labels)) parts.first_hand = size;
    }
    for (unsigned hands = 1; hands <= std::min(kMostHands, places / 2) && parts.hands == 0;
         ++hands) {
        if (places % hands == 0 && places / hands >= parts.first_hand &&
            are_sorted(rows, places / hands, places, labels))
            parts.hands = hands;
    }
    return parts;
}

}  // namespace

void settle_sorted_hands(const Sample& sample, std::optional<unsigned> named, CardFormat& format) {
    const bool partial = format.is_partial();
    const auto [hands, first_hand] =
        named ? SortedParts{*named} : find_sorted_parts(sample, format);
    if (hands == 0 && first_hand > 0 && !partial) {
        const std::size_t begin = format.columns.begin;
        throw InputError(
            "line {}: the first {} cards of each row are sorted; test that hand with --columns {} "
            "and --deck or --cards, or pass --hands 0 if the shuffle made that order",
            sample.rows.back().line, first_hand, Columns{begin, begin + first_hand}.text());
    }
    if (hands > 1 && !named) {
        throw InputError(
            "line {}: each row is {} sorted hands of {}; pass --hands {} to test who gets which "
            "card, or --hands 0 if the shuffle made that order",
            sample.rows.back().line, hands, format.cards_in_row / hands, hands);
    }
    if (hands > 0 && format.cards_in_row % hands != 0) {
        throw InputError("--hands {}: rows of {} cards do not make equal hands", hands,
                         format.cards_in_row);
    }
    format.hands = hands > 1 ? hands : 0;
    format.rows_are_sorted = hands == 1 ? partial || named : hands == 0 && first_hand > 0;
}

}  // namespace cardlab::logs
