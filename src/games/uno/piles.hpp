#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "kernel/bits.hpp"
#include "shuffle/fair_draw.hpp"
#include "shuffle/shuffler.hpp"

namespace cardlab::uno {

// The draw pile and the discards, each with its top card last. A fair shuffle is done a few cards
// at a time as they are needed, since most games never reach the bottom of the pile.
template <std::size_t kWords>
class Piles {
public:
    Piles(const Deck& deck, const shuffle::Shuffler& shuffler)
        : shuffler_(shuffler), lazy_(shuffler.fair()), deck_size_(deck.size()) {
        std::ranges::reverse_copy(deck.unshuffled(), unshuffled_.begin());
    }

    Rng& rng() { return rng_; }

    void reset() {
        pile_ = unshuffled_;
        discard_count_ = 0;
        shuffle_pile(deck_size_);
    }

    unsigned pile_count() const { return pile_count_; }

    // Whether the shuffle has reached the top card, so that it can be drawn.
    bool has_card_ready() const { return pile_count_ > unshuffled_count_; }
    unsigned draw() { return pile_[--pile_count_]; }

    // Shuffles the next few cards. Returns false if the pile is empty.
    [[gnu::noinline]] bool shuffle_more() {
        constexpr unsigned kWordsAtOnce = 2;
        for (unsigned word = 0; word < kWordsAtOnce && unshuffled_count_ > 0; ++word) {
            unshuffled_count_ = static_cast<unsigned>(
                shuffle::draw_to_end({pile_.data(), unshuffled_count_}, rng_));
        }
        return has_card_ready();
    }

    // Draws `count` cards, which the pile must have. The top card is last.
    std::span<const Card> draw_many(unsigned count) {
        while (pile_count_ - unshuffled_count_ < count) shuffle_more();
        pile_count_ -= count;
        return {pile_.data() + pile_count_, count};
    }

    // Returns the card just drawn to a uniform place in the pile.
    [[gnu::noinline]] void put_back() {
        ++pile_count_;
        if (lazy_) {
            unshuffled_count_ = pile_count_;
            return;
        }
        const auto end = pile_.begin() + pile_count_;
        std::rotate(pile_.begin() + rng_.below(pile_count_), end - 1, end);
    }

    void discard(unsigned card) { discards_[discard_count_++] = static_cast<Card>(card); }
    unsigned top() const { return discards_[discard_count_ - 1]; }

    // The discards but the top one become the pile, which must be empty.
    void reshuffle() {
        const unsigned count = discard_count_ - 1;
        std::copy_n(discards_.begin(), count, pile_.begin());
        discards_[0] = discards_[count];
        discard_count_ = 1;
        shuffle_pile(count);
    }

private:
    void shuffle_pile(unsigned count) {
        pile_count_ = count;
        unshuffled_count_ = lazy_ ? count : 0;
        if (!lazy_) shuffle_at_once({pile_.data(), count});
    }

    // A Shuffler takes the top card first, and the pile has it last.
    [[gnu::noinline]] void shuffle_at_once(std::span<Card> cards) {
        std::ranges::reverse(cards);
        shuffler_.shuffle(cards, rng_);
        std::ranges::reverse(cards);
    }

    using Stack = std::array<Card, kWords * kWordBits>;

    const shuffle::Shuffler& shuffler_;
    bool lazy_;
    unsigned deck_size_;
    unsigned pile_count_ = 0;
    // The cards at the bottom of the pile whose order is still to be drawn.
    unsigned unshuffled_count_ = 0;
    unsigned discard_count_ = 0;
    Rng rng_;
    Stack unshuffled_{};
    Stack pile_{};
    Stack discards_{};
};

}  // namespace cardlab::uno
