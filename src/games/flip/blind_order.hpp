#pragma once

#include <stdexcept>
#include <vector>

#include "kernel/bits.hpp"
#include "shuffle/fair_draw.hpp"

namespace cardlab::flip {

// Chooses the cards that a player turns without recalling them. A uniform choice among the cards
// that nobody has turned yet is the next such card in one random order, so that order is drawn
// before the game. A turn then need not wait for a draw that depends on the turn before.
template <class Cards>
class BlindOrder {
public:
    explicit BlindOrder(const Cards& all) {
        all.for_each([&](unsigned card) { unshuffled_.push_back(static_cast<Card>(card)); });
    }

    void reset(Rng& rng) {
        order_ = unshuffled_;
        shuffle::shuffle_fairly(order_, rng);
        next_ = order_.data();
        end_without_gaps_ = next_ + order_.size();
    }

    // From now on a strategy may turn cards without `pick`, so `pick` must skip cards already
    // turned.
    void expect_gaps() { end_without_gaps_ = next_; }

    // A uniformly random card from the union of the two sets. The caller must then turn the card.
    BitRef pick(const Cards& never_turned, const Cards& forgotten, Rng& rng) {
        if (!forgotten.any()) return take(never_turned);
        const unsigned old = forgotten.count();
        const unsigned rank = rng.below_small(old + never_turned.count());
        return rank < old ? forgotten.select(rank) : take(never_turned);
    }

private:
    BitRef take(const Cards& never_turned) {
        if (next_ < end_without_gaps_) [[likely]] {
            return BitRef::of(*next_++);
        }
        while (next_ != order_.data() + order_.size()) {
            const BitRef card = BitRef::of(*next_++);
            if (never_turned.has(card)) return card;
        }
        fail();
    }

    [[noreturn, gnu::noinline]] static void fail() {
        throw std::logic_error("a strategy explored a place and did not turn it");
    }

    std::vector<Card> unshuffled_;
    std::vector<Card> order_;
    const Card* next_ = nullptr;
    const Card* end_without_gaps_ = nullptr;
};

}  // namespace cardlab::flip
