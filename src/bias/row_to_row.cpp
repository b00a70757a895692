#include "bias/row_to_row.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cardlab::bias {

void SerialCounter::add(std::span<const Card> order, bool follows_valid_row) {
    if (!is_needed()) return;
    if (follows_valid_row) {
        std::ranges::transform(order, step_.begin(),
                               [&](Card card) { return last_place_of_[card]; });
        counter_.add(step_);
    }
    Card place = 0;
    for (const Card card : order) last_place_of_[card] = place++;
}

OverlapCounter::OverlapCounter(const Design& design, std::uint64_t seed)
    : rng_(seed, 0, Stream::kDeck), last_row_of_(design.cards()), identities_(design.cards()) {
    if (design.distinct()) return;
    std::iota(identities_.begin(), identities_.end(), Card{0});
    for (unsigned copies : design.copies) {
        while (copies > 0) copies_from_.push_back(static_cast<Card>(copies--));
    }
}

// One step of Fisher-Yates among the copies, so that a hand costs no more for a large deck.
Card OverlapCounter::identity_of(Card card) {
    if (copies_from_[card] > 1) {
        std::swap(identities_[card], identities_[card + rng_.below(copies_from_[card])]);
    }
    return identities_[card];
}

void OverlapCounter::add(std::span<const Card> deal, bool follows_valid_row) {
    unsigned shared = 0;
    const std::uint64_t row = row_++;
    for (const Card card : deal) {
        const Card identity = copies_from_.empty() ? card : identity_of(card);
        shared += static_cast<unsigned>(std::exchange(last_row_of_[identity], row + 1) == row);
    }
    if (!follows_valid_row) return;
    ++counts_.pairs;
    counts_.shared += shared;
}

}  // namespace cardlab::bias
