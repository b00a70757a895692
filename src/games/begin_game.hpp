#pragma once

#include <cstdint>
#include <utility>

#include "cardlab/core/rng.hpp"
#include "games/config.hpp"

namespace cardlab::games {

// Starts the two random streams of game `index`, and seats its players. All of a game's chance must
// come from these streams, so that any thread may play any game.
inline Seating begin_game(const Config& config, std::uint64_t index, Rng& for_deck, Rng& for_play) {
    const unsigned seats = config.seats();
    const bool rotates = config.seating == SeatingRule::kRotate;
    const std::uint64_t deal = rotates ? index / seats : index;
    for_deck.restart(config.playing_seed(), deal, Stream::kDeck);
    for_play.restart(config.playing_seed(), deal, Stream::kPlay);

    // A block starts from a random seating too, since who follows whom matters.
    Seating seating = kAsListed;
    for (unsigned left = seats; left > 1 && config.seating != SeatingRule::kFixed; --left) {
        std::swap(seating[left - 1], seating[for_deck.below(left)]);
    }
    if (!rotates) return seating;
    Seating moved = seating;
    for (unsigned seat = 0; seat < seats; ++seat) moved[(seat + index) % seats] = seating[seat];
    return moved;
}

// For those who must know it before the game is played.
inline Seating seating_of(const Config& config, std::uint64_t index) {
    Rng for_deck;
    Rng for_play;
    return begin_game(config, index, for_deck, for_play);
}

}  // namespace cardlab::games
