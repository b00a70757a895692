#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cardlab/cards/card.hpp"
#include "games/outcome.hpp"

namespace cardlab::flip {

// One turn as anyone at the table saw it.
struct PublicTurn {
    Card first = 0;
    Card second = 0;
    std::uint16_t seat = 0;
};

// Counts the measures from the turns alone, so they mean the same for a person's log.
class TurnCounter {
public:
    // `label_of` may number the cards in any way. An unused number must have a label that no card
    // has.
    TurnCounter(const std::vector<Card>& label_of, unsigned seats);

    // Fills in the outcome's measures from a whole game. Its recall tests last until the next call.
    void count(std::span<const PublicTurn> turns, games::Outcome& outcome);

private:
    struct CardState {
        Card label;
        Card next_alike;                // a circular list of the cards with this label
        std::uint32_t last_turned = 0;  // 0 if the card was never turned, or has been taken
    };

    unsigned seats_;
    std::vector<CardState> cards_;
    // For every two cards, the last game in which they were turned together. The table is cleared
    // only when `game_` wraps around.
    std::vector<std::uint16_t> together_in_;
    std::uint16_t game_ = 0;
    std::vector<games::RecallTest> recall_tests_;
};

}  // namespace cardlab::flip
