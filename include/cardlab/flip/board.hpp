#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "cardlab/cards/deck.hpp"
#include "cardlab/core/bits.hpp"
#include "cardlab/shuffle/shuffler.hpp"

namespace cardlab::flip {

// Which cards match, and where each lies.
//
// The engine tracks cards, not positions: twins are then neighboring bits, and a uniform card is a
// uniform position however the deck was shuffled. So the deck is shuffled only when someone first
// asks for a position. It has a stream of its own, and asking changes nothing else.
template <std::size_t kWords>
class Board {
public:
    using Cards = Bits<kWords>;

    Board(const Deck& deck, const shuffle::Shuffler& shuffler)
        : deck_(deck),
          shuffler_(shuffler),
          all_(Cards::range(0, deck.size())),
          twins_(deck.is_all(2)),
          cards_(deck.size()),
          positions_(deck.size()) {
        for (unsigned card = 0; card < deck.size(); ++card)
            labels_[card] = static_cast<Card>(deck.label_of(card));
        if (twins_) return;
        for (unsigned label = 0; label < deck.labels().size(); ++label) {
            const unsigned first = deck.first_card_of(label);
            of_label_.push_back(Cards::range(first, first + deck.copies()[label]));
        }
    }

    void reset(const Rng& deck_rng) {
        deck_rng_ = deck_rng;
        dealt_ = false;
    }

    unsigned size() const { return deck_.size(); }
    const Cards& all() const { return all_; }
    bool match(unsigned a, unsigned b) const { return labels_[a] == labels_[b]; }

    // Whether every label has exactly two cards, 2k and 2k+1.
    bool has_twins_only() const { return twins_; }
    // For other decks.
    const Cards& alike(unsigned card) const { return of_label_[labels_[card]]; }

    // One card of each label that is among `cards` twice or more.
    Cards repeated_in(const Cards& cards) const {
        if (!twins_) return repeated_in_groups(cards);
        constexpr std::uint64_t kFirstTwins = 0x5555555555555555;
        Cards pairs;
        for (std::size_t at = 0; at < kWords; ++at) {
            pairs.words[at] = cards.words[at] & cards.words[at] >> 1 & kFirstTwins;
        }
        return pairs;
    }

    unsigned card_at(unsigned position) {
        if (!dealt_) deal();
        return cards_[position];
    }

    unsigned position_of(unsigned card) {
        if (!dealt_) deal();
        return positions_[card];
    }

private:
    [[gnu::noinline]] Cards repeated_in_groups(Cards cards) const {
        // Cards come in order of label, so a repeat always follows its like.
        Cards pairs;
        unsigned last_label = kMaxCards;
        unsigned run = 0;
        cards.for_each([&](unsigned card) {
            run = blend(labels_[card] == last_label, run + 1, 1U);
            last_label = labels_[card];
            pairs |= Cards::only(card).when(run == 2);
        });
        return pairs;
    }

    [[gnu::noinline]] void deal() {
        cards_ = deck_.unshuffled();
        shuffler_.shuffle(cards_, deck_rng_);
        for (Card position = 0; position < size(); ++position)
            positions_[cards_[position]] = position;
        dealt_ = true;
    }

    const Deck& deck_;
    const shuffle::Shuffler& shuffler_;
    Cards all_;
    bool twins_;
    bool dealt_ = false;
    Rng deck_rng_;
    std::array<Card, kWords * kWordBits> labels_{};
    std::vector<Cards> of_label_;
    std::vector<Card> cards_;
    std::vector<Card> positions_;
};

}  // namespace cardlab::flip
