#pragma once

#include <vector>

#include "games/flip/matching.hpp"
#include "shuffle/shuffler.hpp"

namespace cardlab::flip {

// Which cards match, and where each lies.
//
// The engine tracks cards, not positions, since a uniform card is a uniform position however the
// deck was shuffled. So the deck is shuffled only when someone first asks for a position. The
// shuffle has its own random stream, so asking changes nothing else.
template <class Matching>
class Board : public Matching {
public:
    using Cards = typename Matching::Cards;

    Board(const Deck& deck, const shuffle::Shuffler& shuffler)
        : Matching(deck), deck_(deck), shuffler_(shuffler) {
        for (unsigned card = 0; card < deck.size(); ++card) {
            all_ |= Cards::only(Matching::ref_of(card));
        }
        positions_.resize(Matching::ref_of(deck.size() - 1).word * kWordBits + kWordBits);
    }

    Rng& rng() { return rng_; }
    void reset() { dealt_ = false; }

    unsigned size() const { return deck_.size(); }
    const Cards& all() const { return all_; }
    // An exclusive upper bound on the cards' bit numbers in a set.
    unsigned card_numbers() const { return static_cast<unsigned>(positions_.size()); }

    // Each card's label, indexed by its bit number in a set. An unused number has kMaxCards.
    std::vector<Card> labels() const {
        std::vector<Card> labels(Matching::ref_of(size() - 1).number() + 1, kMaxCards);
        for (unsigned card = 0; card < size(); ++card)
            labels[Matching::ref_of(card).number()] = static_cast<Card>(deck_.label_of(card));
        return labels;
    }

    // The card at each position, in the deck's numbering.
    const std::vector<Card>& cards_by_position() {
        if (!dealt_) deal();
        return cards_;
    }

    BitRef card_at(unsigned position) { return Matching::ref_of(cards_by_position()[position]); }

    unsigned position_of(BitRef card) {
        if (!dealt_) deal();
        return positions_[card.number()];
    }

private:
    [[gnu::noinline]] void deal() {
        cards_ = deck_.unshuffled();
        shuffler_.shuffle(cards_, rng_);
        Card position = 0;
        for (const Card card : cards_) positions_[Matching::ref_of(card).number()] = position++;
        dealt_ = true;
    }

    const Deck& deck_;
    const shuffle::Shuffler& shuffler_;
    Cards all_;
    bool dealt_ = false;
    Rng rng_;
    std::vector<Card> cards_;
    std::vector<Card> positions_;
};

}  // namespace cardlab::flip
