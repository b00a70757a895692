#pragma once

#include <array>
#include <span>

#include "shuffle/fair_draw.hpp"

namespace cardlab::shuffle {

constexpr std::size_t kSideBySide = 8;

// As shuffle_fairly on each of the decks that lie end to end in `decks`, with its own generator.
// Within one deck every swap may wait for the last, so the decks' swaps are interleaved.
inline void shuffle_side_by_side(std::span<Card> decks, std::array<Rng, kSideBySide>& rngs) {
    const std::size_t size = decks.size() / kSideBySide;
    for (std::size_t left = size; left > 1;) {
        std::array<std::uint64_t, kSideBySide> words;
        for (std::size_t deck = 0; deck < kSideBySide; ++deck)
            words[deck] = fair_word(left, rngs[deck]);
        const std::size_t draws =
            std::min<std::size_t>(left, left <= kSmallDeck ? kDrawsFromSmall : kDrawsFromLarge);
        for (const std::size_t last = left - draws; left > last; --left) {
            Card* cards = decks.data();
#pragma GCC unroll 8
            for (std::uint64_t& word : words) {
                std::swap(cards[left - 1], cards[multiply_keeping_low(word, left)]);
                cards += size;
            }
        }
    }
}

}  // namespace cardlab::shuffle
