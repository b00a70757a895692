#pragma once

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// What the mover does in one step. At most one card moves.
struct Move {
    LaneCard card;
    Bytes color;       // the color named, or else the card's own
    Bytes reshuffled;  // how many discards became the pile, before a draw

    Mask begins_turn;
    Mask pays;      // one card of a penalty, if there is a card to draw
    Mask is_stuck;  // draws for want of a legal card, if there is a card to draw
    Mask draws;     // gets the card, for either reason
    Mask plays;     // lays the card, which may be one just drawn
    Mask names;     // a color, for a wild that it plays or that was the first card
    Mask passes;
    Mask was_scored;  // a smart player had a choice, and scored it
    Mask is_out_of_time;
};

}  // namespace cardlab::uno::in_lanes
