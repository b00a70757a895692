#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cards/deck.hpp"

namespace cardlab::uno {

// One thing that happens in a game. Each kind fills the members named beside it.
struct Event {
    enum class Kind : std::uint8_t {
        kRound,       // seat: the dealer
        kHand,        // seat, cards: as dealt
        kPutBack,     // cards: a +4 turned as the first card
        kFirstCard,   // seat, cards, color
        kTurn,        // seat, cards: its hand, number: the turn
        kRecall,      // seat, cards: the discards recalled, opponents
        kDraw,        // seat, cards: one card, instead of a play
        kPass,        // seat
        kPlay,        // seat, cards, color
        kMissedCall,  // seat
        kPenalty,     // seat, cards: one card
        kSkip,        // seat: who is skipped
        kReverse,     // seat
        kStack,       // seat: who can answer, number: the total at stake
        kChallenge,   // seat: the challenger, other, number: 1 if the +4 was illegal
        kSwap,        // seat, other
        kRotate,      // seat
        kJumpIn,      // seat
        kReshuffle,   // number: cards in the new pile
        kOut,         // seat, number: its points
        kStalemate,
    };

    struct Opponent {
        unsigned seat = 0;
        unsigned size = 0;
        std::array<unsigned, kColors> most_of{};
        unsigned named = kNoColor;
    };

    Kind kind = Kind::kRound;
    unsigned seat = 0;
    std::vector<Card> cards = {};
    unsigned color = kNoColor;
    unsigned other = 0;
    unsigned number = 0;
    std::vector<Opponent> opponents = {};
};

using Watcher = std::function<void(const Event&)>;

}  // namespace cardlab::uno
