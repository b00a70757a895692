// Fisher-Yates with several indexes from each random word. A word is a fraction; multiplying it by
// n, the remainder by n-1 and so on reads off its digits in a mixed radix. The digits are exactly
// uniform if the word passes Lemire's test for the product of the bounds.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "cardlab/core/rng.hpp"
#include "cards/deck.hpp"
#include "kernel/multiply.hpp"

namespace cardlab::shuffle {

// 128^9 and 1024^6 fit in a word.
constexpr unsigned kSmallDeck = 128;
constexpr unsigned kDrawsFromSmall = 9;
constexpr unsigned kDrawsFromLarge = 6;

struct DrawBounds {
    std::uint64_t product = 1;
    std::uint64_t threshold = 0;
};

constexpr std::array<DrawBounds, kMaxCards + 1> kDrawBounds = [] {
    std::array<DrawBounds, kMaxCards + 1> table;
    for (unsigned cards = 0; cards <= kMaxCards; ++cards) {
        DrawBounds& bounds = table[cards];
        const unsigned draws =
            std::min(cards, cards <= kSmallDeck ? kDrawsFromSmall : kDrawsFromLarge);
        for (unsigned drawn = 0; drawn < draws; ++drawn) bounds.product *= cards - drawn;
        bounds.threshold = -bounds.product % bounds.product;
    }
    return table;
}();

// A word whose digits are exactly uniform, for drawing from `cards` cards.
inline std::uint64_t fair_word(std::size_t cards, Rng& rng) {
    std::uint64_t word = rng.next();
    while (word * kDrawBounds[cards].product < kDrawBounds[cards].threshold) [[unlikely]] {
        word = rng.next();
    }
    return word;
}

// Moves as many uniformly drawn cards as one random word yields to the end of `cards`. Returns how
// many are left in front of them.
inline std::size_t draw_to_end(std::span<Card> cards, Rng& rng) {
    std::size_t left = cards.size();
    std::uint64_t word = fair_word(left, rng);
    const auto draw = [&](std::size_t draws) {
        Card* end = cards.data() + left;
        for (std::size_t drawn = 0; drawn < draws; ++drawn) {
            std::swap(*--end, cards[multiply_keeping_low(word, left - drawn)]);
        }
        left -= draws;
    };
    // The first two calls pass a constant, which lets the compiler unroll the loop in `draw`.
    if (left > kSmallDeck) {
        draw(kDrawsFromLarge);
    } else if (left >= kDrawsFromSmall) {
        draw(kDrawsFromSmall);
    } else {
        draw(left);
    }
    return left;
}

// Not inlined, because inside a game's loop too few registers would be left for it.
[[gnu::noinline]] inline void shuffle_fairly(std::span<Card> cards, Rng& rng) {
    for (std::size_t left = cards.size(); left > 1;) left = draw_to_end(cards.first(left), rng);
}

}  // namespace cardlab::shuffle
