#pragma once

#include <array>
#include <cstddef>

#include "cardlab/cards/card.hpp"
#include "games/uno/by_color.hpp"
#include "games/uno/weights.hpp"

namespace cardlab::uno {

// An opponent with so few cards, or fewer, is a threat.
constexpr unsigned kThreatSize = 2;
// A surplus is a share of the unseen cards, in tenths.
constexpr float kSurplusScale = 10;

// 0.75^n: the chance that n cards of even colors include none of a given one.
constexpr std::array<float, kMaxCards + 1> kChanceOfNone = [] {
    std::array<float, kMaxCards + 1> chances{1};
    // Left at 0 from where they no longer matter, well before slow subnormal numbers.
    for (std::size_t cards = 1; cards < 128; ++cards) chances[cards] = chances[cards - 1] * 0.75F;
    return chances;
}();

// Weights added up ahead for each case, so that scoring a card looks them up without branching.
struct Scoring {
    struct Opponent {
        // By the color that they named, or kNoColor.
        using ByNamed = std::array<RealByColor, kColors + 1>;

        RealByColor lack{};
        RealByColor more_lack_as_target{};
        ByNamed named{};
        ByNamed more_named_as_target{};
    };

    template <class T>
    using ByWhether = std::array<T, 2>;

    explicit Scoring(const Weights& given);

    Weights weights;
    // [the next player is a threat][the previous hand is smaller, equal, larger][rank]
    ByWhether<std::array<std::array<float, kRanks>, 3>> of_rank{};
    // Of a colored card: [it is an action][its color is left][its rank is left]
    ByWhether<ByWhether<ByWhether<float>>> of_left{};
    // [they are a threat]
    ByWhether<Opponent> of_opponent{};
};

}  // namespace cardlab::uno
