#pragma once

#include <cstddef>
#include <optional>

#include "cardlab/uno/table.hpp"

namespace cardlab::uno {

// All that a strategy gets to see: its own hand, what is in plain sight, and what it recalls.
// Opponents are counted in the order of play: 1 is next, players() - 1 is previous.
template <std::size_t kWords>
class View {
public:
    using Cards = Bits<kWords>;

    View(Table<kWords>& table, Rotation rotation, const Cards& legal, unsigned color,
         memory::Turn now)
        : table_(table), rotation_(rotation), legal_(legal), color_(color), now_(now) {}

    const Rules& rules() const { return table_.rules; }
    const CardSets<kWords>& deck() const { return table_.sets; }
    unsigned players() const { return rotation_.players; }

    const Cards& hand() const { return table_.hands[rotation_.seat]; }
    // What it may play now; never empty. If the first card turned is a wild, just that card.
    const Cards& legal() const { return legal_; }
    Face top() const { return deck().face[table_.piles.top()]; }
    unsigned color() const { return color_; }
    unsigned hand_size(unsigned opponent) const {
        return table_.hands[rotation_.ahead(opponent)].count();
    }

    // The discards it recalls, the top card always among them.
    const Cards& recalled_discards(Rng& rng) const { return recall(rng).discards(); }
    RecalledHand recalled_hand(unsigned opponent, Rng& rng) const {
        return recall(rng).of_seat(rotation_.ahead(opponent));
    }

    bool has_recalled() const { return recollection_.has_value(); }

private:
    using Recollection = typename Knowledge<kWords>::Recollection;

    // Drawn when first needed and then fixed, so asking twice gains nothing.
    const Recollection& recall(Rng& rng) const {
        if (!recollection_)
            recollection_ = table_.knowledge.recall(rotation_.seat, table_.piles.top(), now_, rng);
        return *recollection_;
    }

    Table<kWords>& table_;
    Rotation rotation_;
    Cards legal_;
    unsigned color_;
    memory::Turn now_;
    mutable std::optional<Recollection> recollection_;
};

}  // namespace cardlab::uno
