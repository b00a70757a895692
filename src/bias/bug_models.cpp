#include "bias/bug_models.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "cardlab/core/rng.hpp"

namespace cardlab::bias {
namespace {

constexpr unsigned kCardsSorted = 1'000'000;

using Cards = std::span<Card>;

bool toss(Rng& rng) {
    return rng.below(2) == 0;
}

void move_up(Cards cards, std::size_t from, std::size_t to) {
    std::rotate(&cards[to], &cards[from], &cards[from] + 1);
}

void insertion_sort(Cards cards, Rng& rng) {
    for (std::size_t next = 1; next < cards.size(); ++next) {
        std::size_t place = next;
        while (place > 0 && toss(rng)) --place;
        move_up(cards, next, place);
    }
}

void binary_insertion_sort(Cards cards, std::size_t sorted, Rng& rng) {
    for (std::size_t next = sorted; next < cards.size(); ++next) {
        std::size_t low = 0;
        for (std::size_t high = next; low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (toss(rng)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        move_up(cards, next, low);
    }
}

void merge(Cards cards, std::size_t middle, Rng& rng) {
    const std::vector<Card> left(cards.data(), cards.data() + middle);
    std::size_t right = middle;
    for (std::size_t taken = 0, place = 0; taken < left.size(); ++place) {
        cards[place] = right < cards.size() && toss(rng) ? cards[right++] : left[taken++];
    }
}

void merge_sort(Cards cards, Rng& rng) {
    if (cards.size() < 2) return;
    merge_sort(cards.first(cards.size() / 2), rng);
    merge_sort(cards.subspan(cards.size() / 2), rng);
    merge(cards, cards.size() / 2, rng);
}

// The number of cards of a run that a galloping search passes over.
std::size_t gallop(std::size_t size, Rng& rng) {
    std::size_t low = 0;
    std::size_t high = 0;
    for (; high < size && toss(rng); high = 2 * high + 1) low = high + 1;
    return low + rng.below(static_cast<std::uint32_t>(std::min(high, size) - low + 1));
}

// Timsort leaves alone the ends that it finds in order, and merges from the side of the shorter
// run.
void merge_as_timsort(Cards cards, Rng& rng) {
    const std::size_t half = cards.size() / 2;
    const std::size_t left = half - gallop(half, rng);
    const std::size_t right = cards.size() - half - gallop(cards.size() - half, rng);
    if (left == 0 || right == 0) return;
    const Cards rest = cards.subspan(half - left, left + right);
    const std::size_t shorter = std::min(left, right);
    if (left > right) std::ranges::reverse(rest);
    // The searches have shown which cards come first and last.
    move_up(rest, shorter, 0);
    std::rotate(&rest[shorter], &rest[shorter] + 1, rest.data() + rest.size());
    merge(rest.subspan(1, rest.size() - 2), shorter - 1, rng);
    if (left > right) std::ranges::reverse(rest);
}

// The end of a run that is `run` cards long so far, and grows with each toss that goes its way.
std::size_t extended(std::size_t run, Cards cards, Rng& rng) {
    while (run < cards.size() && toss(rng)) ++run;
    return run;
}

// These two put the leading run in order, and return its length. The first is that of V8, and of
// Python up to 3.12.
std::size_t sort_plain_run(Cards cards, Rng& rng) {
    const std::size_t run = extended(2, cards, rng);
    if (toss(rng)) std::ranges::reverse(cards.first(run));
    return run;
}

// From 3.13 on, Python lets a descending run hold equal cards, which keep their order. It takes two
// cards for equal if neither compares as less. The reversed run may then go on ascending.
std::size_t sort_run_with_ties(Cards cards, Rng& rng) {
    std::size_t run = extended(1, cards, rng);
    if (run == cards.size() || (run > 1 && toss(rng))) return run;
    // The cards so far are equal, and the next is less.
    std::size_t equal_to_next = 0;
    for (move_up(cards, run++, 0); run < cards.size(); ++run) {
        if (toss(rng)) {
            equal_to_next = 0;
        } else if (toss(rng)) {
            ++equal_to_next;
        } else {
            break;
        }
        move_up(cards, run, equal_to_next);
    }
    return extended(run, cards, rng);
}

// A leading run, binary insertion up to 63 cards, and then merges.
template <std::size_t (*kSortRun)(Cards, Rng&)>
void timsort(Cards cards, Rng& rng) {
    if (cards.size() >= 64) {
        timsort<kSortRun>(cards.first(cards.size() / 2), rng);
        timsort<kSortRun>(cards.subspan(cards.size() / 2), rng);
        merge_as_timsort(cards, rng);
        return;
    }
    binary_insertion_sort(cards, kSortRun(cards, rng), rng);
}

SampledModel sampled(unsigned cards, void (*sort)(Cards, Rng&)) {
    Matrix counts = Matrix::Zero(cards, cards);
    double rising_sequences = 0;
    std::vector<Card> order(cards);
    Rng rng(0, 0, Stream::kDeck);
    const unsigned sorts = kCardsSorted / cards;
    for (unsigned done = 0; done < sorts; ++done) {
        std::iota(order.begin(), order.end(), Card{0});
        sort(order, rng);
        // A rising sequence starts at each card that comes before its predecessor.
        std::vector<bool> has_come(cards);
        for (unsigned place = 0; place < cards; ++place) {
            const Card card = order[place];
            ++counts(place, card);
            if (card == 0 || !has_come[card - 1]) ++rising_sequences;
            has_come[card] = true;
        }
    }
    return {counts / sorts, rising_sequences / sorts};
}

}  // namespace

std::vector<Matrix> naive_swap_models(unsigned cards) {
    const double n = cards;
    const Column missed = Eigen::pow(1 - 1 / n, Column::LinSpaced(cards, 0, n - 1));
    const Matrix downward =
        Matrix::NullaryExpr(cards, cards, [&](Eigen::Index place, Eigen::Index card) {
            const double late = missed(cards - 1 - place);
            return (late + missed(card) - (place >= card ? late * missed(card) : 0)) / n;
        });
    return {downward, downward.reverse()};
}

std::vector<Matrix> rounded_index_models(unsigned cards) {
    Matrix chances = Eigen::MatrixXd::Identity(cards, cards);
    for (unsigned place = cards - 1; place > 0; --place) {
        const Matrix before = chances.row(place);
        for (unsigned other = 0; other < place; ++other) {
            const double picked = (other == 0 ? 0.5 : 1) / place;
            chances.row(place) += picked * (chances.row(other) - before);
            chances.row(other) += picked * (before - chances.row(other));
        }
    }
    return {chances, chances.reverse(), chances.transpose()};
}

// A card of the top packet lands at a place if it is the next to fall of its packet, and each place
// takes from either packet by the toss of a coin. The bottom packet is the mirror image.
Matrix one_riffle_model(unsigned cards) {
    Matrix from_top = Matrix::Zero(cards, cards);
    from_top(0, 0) = 0.5;
    for (unsigned place = 1; place < cards; ++place) {
        from_top.row(place) = from_top.row(place - 1) / 2;
        from_top.row(place).tail(cards - 1) += from_top.row(place - 1).head(cards - 1) / 2;
    }
    return from_top + from_top.reverse();
}

std::vector<SampledModel> random_comparator_models(unsigned cards) {
    return {sampled(cards, timsort<sort_plain_run>), sampled(cards, timsort<sort_run_with_ties>),
            sampled(cards, merge_sort), sampled(cards, insertion_sort),
            sampled(cards, [](Cards order, Rng& rng) { binary_insertion_sort(order, 1, rng); })};
}

}  // namespace cardlab::bias
