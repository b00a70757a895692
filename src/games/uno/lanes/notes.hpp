// What a perfect memory knows of each hand. Knowledge keeps the same for the general engine.
//
// "At most n cards of a color" is kept as the hand's size less n. So a note that was never sighted
// is 0, and a card that is drawn unseen changes none.
#pragma once

#include "games/uno/lanes/move.hpp"
#include "games/uno/lanes/table.hpp"

namespace cardlab::uno::in_lanes {

// The color that the mover is seen to lack, or 0. A +4 that answers a penalty shows nothing.
inline Bytes lacked_color(const Table& before, const Move& move) {
    return when(move.is_stuck | (move.plays & move.card.is_four() & (before.owed == 0)),
                before.color);
}

// Updates the notes on the mover's hand. Call after its size is updated, and before any other field
// is.
inline void take_notes(Table& table, const Move& move) {
    Slots& slots = table.slots;
    const Mask from_hand = without(move.plays, move.is_stuck | table.has_drawn.is_set());
    const Bytes played_color = when(without(from_hand, move.card.is_wild()), move.color);
    // A drawn wild is played a step later, when the hand has shrunk again and still lacks the
    // color.
    const Bytes lacked = lacked_color(table, move) | when(table.has_drawn.is_set(), table.color);
    for_each_color([&](std::size_t color) {
        Bytes& ruled_out = slots.ruled_out[color][0];
        const Mask is_other_color = without(from_hand, played_color == bits_of_color(color));
        ruled_out = select(lacked == bits_of_color(color), slots.size[0],
                           max(minus_one(is_other_color, ruled_out), 0));
    });
    const Bytes retired = played_color | when(move.is_stuck, table.color);
    slots.named[0] = select(move.names, move.color, without(slots.named[0], retired));
}

}  // namespace cardlab::uno::in_lanes
