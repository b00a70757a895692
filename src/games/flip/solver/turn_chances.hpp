// A turn between perfect memories with the same slots, on a deck of pairs. All of them know the
// same cards and take a known pair at once, so a position is the pairs left and the single cards
// known.
#pragma once

#include <algorithm>
#include <cstdint>

#include "cardlab/cards/card.hpp"

namespace cardlab::flip {

// How many unknown cards a turn may show. A card whose twin is known always takes the pair.
enum class Move : std::uint8_t { kPass, kOneNew, kTwoNew };

// The most cards that a player can know, where a `slots` of 0 means no limit.
constexpr unsigned most_known(unsigned slots) {
    return slots == 0 ? kMaxCards : slots;
}

struct TurnChances {
    double first_matches = 0;  // the first card matches a known one; one fewer is then known
    double lucky_pair = 0;     // two new cards match; as many are known as before
    double shows_pair = 0;     // the second card matches a known one, and the next player takes it
    double misses = 0;
    unsigned known_after_shown = 0;
    unsigned known_after_miss = 0;
};

// The outcome probabilities of a move other than a pass.
inline TurnChances chances_of(Move move, unsigned pairs, unsigned known, unsigned slots) {
    const double unknown = 2 * pairs - known;
    TurnChances chances = {known / unknown};
    if (known == pairs) return chances;
    const double first_is_new = 1 - chances.first_matches;
    if (move == Move::kOneNew) {
        chances.misses = first_is_new;
        chances.known_after_miss = std::min(known + 1, most_known(slots));
        return chances;
    }
    // The two cards turned push the oldest out of full slots, perhaps the very twin of the second.
    const unsigned held = std::min(known + 2, most_known(slots));
    const unsigned still_known = std::max(held, 2U) - 2;
    chances.lucky_pair = first_is_new / (unknown - 1);
    chances.shows_pair = chances.lucky_pair * still_known;
    chances.misses = chances.lucky_pair * (unknown - 2 - still_known);
    chances.known_after_shown = still_known;
    chances.known_after_miss = std::min(held, pairs);
    return chances;
}

}  // namespace cardlab::flip
