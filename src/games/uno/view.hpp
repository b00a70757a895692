#pragma once

#include <cstddef>

#include "cardlab/uno/strategy.hpp"
#include "games/uno/table.hpp"

namespace cardlab::uno {

// The table as the mover may know it: the mover's hand, what is in plain sight, and what the mover
// recalls.
template <std::size_t kWords>
class View {
public:
    using Cards = Bits<kWords>;

    View(Table<kWords>& table, const Cards& legal, bool has_drawn = false)
        : table_(table), legal_(legal), has_drawn_(has_drawn) {}

    const Rules& rules() const { return table_.rules; }
    const CardSets<kWords>& deck() const { return table_.sets; }
    unsigned players() const { return table_.players(); }
    memory::Turn turn() const { return table_.turn; }

    const Cards& hand() const { return table_.hand(); }
    // The cards that the mover may play: never empty in `play`. If the first card is a wild, just
    // that card.
    const Cards& legal() const { return legal_; }
    Face top() const { return deck().face[table_.piles.top()]; }
    unsigned color() const { return table_.color(); }
    // The number of cards left to draw.
    unsigned pile() const { return table_.piles.pile_count(); }
    // 1 while play runs toward the higher seats, and -1 while it runs toward the lower.
    int direction() const { return table_.mover.is_reversed() ? -1 : 1; }

    // Whether the mover may draw instead of playing. A stack must be answered and a jump-in made,
    // and naming the first card's color is not a turn.
    bool may_draw() const {
        return !rules().must_play && turn() > 0 && table_.constraint != &table_.out_of_turn;
    }
    // Whether the mover has drawn in this turn. legal() is then the drawn card, which is in the
    // hand.
    bool has_drawn() const { return has_drawn_; }
    // The cards at stake in a stack.
    unsigned owed() const { return table_.owed; }

    // The opponent's seat, counted from 0 and fixed for the game.
    unsigned seat_of(unsigned opponent) const { return table_.ahead(opponent).seat(); }
    unsigned hand_size(unsigned opponent) const { return table_.hands[seat_of(opponent)].count(); }
    // The opponent's points from the earlier rounds of a match. Opponent 0 is the mover.
    unsigned score(unsigned opponent) const { return table_.scores[seat_of(opponent)]; }

    // The opponent who moves next if a card of this rank is played. With two players, the other.
    unsigned mover_after(unsigned rank) const { return table_.rotation.opponent_after(rank); }

    // What the mover recalls. Recall is drawn when first asked for and then fixed for the turn, so
    // asking twice gains nothing.
    const Recollection<kWords>& recall() const {
        return table_.knowledge.recall(table_.seat(), Cards::only(table_.piles.top()), table_.turn,
                                       table_.rng);
    }

private:
    Table<kWords>& table_;
    Cards legal_;
    bool has_drawn_;
};

}  // namespace cardlab::uno
