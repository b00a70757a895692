#pragma once

#include <cstdint>
#include <utility>

#include "cardlab/core/rng.hpp"
#include "games/config.hpp"

namespace cardlab::games {

// The index that seeds a game's random streams. The games of a duplicate block share one.
inline std::uint64_t deal_of(const Config& config, std::uint64_t index) {
    return config.seating == SeatingRule::kRotate ? index / config.seats() : index;
}

// Draws the seating of game `index`. `rng` must be seeded from the game's deal.
inline Seating draw_seating(const Config& config, std::uint64_t index, Rng& rng) {
    // A block starts from a random seating too, since who follows whom matters.
    const unsigned seats = config.seats();
    Seating seating = kAsListed;
    for (unsigned left = seats; left > 1 && config.seating != SeatingRule::kFixed; --left) {
        std::swap(seating[left - 1], seating[rng.below(left)]);
    }
    if (config.seating != SeatingRule::kRotate) return seating;
    Seating moved = seating;
    for (unsigned seat = 0; seat < seats; ++seat) moved[(seat + index) % seats] = seating[seat];
    return moved;
}

// Starts the two random streams of game `index`, and seats its players. All of a game's chance must
// come from these streams, so that any thread may play any game.
inline Seating begin_game(const Config& config, std::uint64_t index, Rng& for_deck, Rng& for_play) {
    for_deck.restart(config.playing_seed(), deal_of(config, index), Stream::kDeck);
    for_play.restart(config.playing_seed(), deal_of(config, index), Stream::kPlay);
    return draw_seating(config, index, for_deck);
}

// The seating of game `index`, for callers that need it before the game is played.
inline Seating seating_of(const Config& config, std::uint64_t index) {
    Rng for_deck;
    Rng for_play;
    return begin_game(config, index, for_deck, for_play);
}

}  // namespace cardlab::games
