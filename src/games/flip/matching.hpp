// Two ways to number a deck's cards so that finding matches in a set is cheap.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "cards/deck.hpp"
#include "kernel/bit_groups.hpp"
#include "kernel/bits.hpp"
#include "kernel/maybe.hpp"

namespace cardlab::flip {

// The numbering for decks with two cards of each label. Twins have the same bit in two neighboring
// words, so the pairs in a set are one AND.
template <std::size_t kWords>
struct Twins {
    using Cards = Bits<kWords>;

    explicit Twins(const Deck& /*deck*/) {}

    static BitRef ref_of(unsigned card) {
        const BitRef label = BitRef::of(card / 2);
        return {label.bit, 2 * label.word + card % 2};
    }

    static bool match(BitRef a, BitRef b) {
        return a.bit == b.bit && (kWords == 2 || a.word / 2 == b.word / 2);
    }

    static void remove_pair(Cards& cards, BitRef a, BitRef /*b*/) {
        const std::size_t at = kWords == 2 ? 0 : a.word / 2 * 2;
        cards.words[at] &= ~a.bit;
        cards.words[at + 1] &= ~a.bit;
    }

    // One card of a matching pair in the set. The label is chosen uniformly, and then the card.
    static Maybe<BitRef> pair_in(const Cards& cards, Rng& rng) {
        Cards pairs;
        for (std::size_t at = 0; at < kWords; at += 2) {
            pairs.words[at] = cards.words[at] & cards.words[at + 1];
        }
        if (!pairs.any()) return {};
        // Usually there is just one pair, and nothing to draw.
        return {true, pairs.count() > 1 ? pairs.pick_ref(rng)
                      : kWords == 2     ? BitRef{pairs.words[0]}
                                        : pairs.select(0)};
    }

    // A uniformly random card of the set that matches `card`, other than `card` itself.
    static Maybe<BitRef> match_in(const Cards& cards, BitRef card, Rng& /*rng*/) {
        const BitRef twin = {card.bit, card.word ^ 1};
        return {cards.has(twin), twin};
    }
};

// The numbering for any deck. The cards of a label are neighboring bits.
template <std::size_t kWords>
class Groups {
public:
    using Cards = Bits<kWords>;

    explicit Groups(const Deck& deck) {
        for (unsigned label = 0; label < deck.labels().size(); ++label) {
            const unsigned first = deck.first_card_of(label);
            const unsigned end = first + deck.copies()[label];
            alike_.insert(alike_.end(), end - first, Cards::range(first, end));
            labels_.end_group_at(end - 1);
        }
    }

    static BitRef ref_of(unsigned card) { return BitRef::of(card); }

    bool match(BitRef a, BitRef b) const { return alike_[a.number()].has(b); }

    static void remove_pair(Cards& cards, BitRef a, BitRef b) {
        cards.remove(a);
        cards.remove(b);
    }

    Maybe<BitRef> pair_in(const Cards& cards, Rng& rng) const {
        const Cards repeated = labels_.occupied(cards - labels_.lowest_of_each(cards));
        if (!repeated.any()) return {};
        return {true, (cards & alike_[repeated.pick(rng)]).pick_ref(rng)};
    }

    Maybe<BitRef> match_in(const Cards& cards, BitRef card, Rng& rng) const {
        const Cards matches = (cards & alike_[card.number()]) - Cards::only(card);
        if (!matches.any()) return {};
        return {true, matches.pick_ref(rng)};
    }

private:
    std::vector<Cards> alike_;  // by card
    BitGroups<kWords> labels_;
};

}  // namespace cardlab::flip
