#pragma once

#include <array>
#include <cstddef>

#include "cardlab/cards/card.hpp"
#include "games/uno/by_color.hpp"
#include "games/uno/weights.hpp"

namespace cardlab::uno {

// An opponent with at most this many cards is a threat.
constexpr unsigned kThreatSize = 2;
// A surplus is a share of the unseen cards, in tenths.
constexpr float kSurplusScale = 10;

// 0.75^n: the chance that n cards of even colors include none of a given one.
constexpr std::array<float, kMaxCards + 1> kChanceOfNone = [] {
    std::array<float, kMaxCards + 1> chances{1};
    // Entries from 128 on are negligible and stay 0, which avoids slow subnormal numbers.
    for (std::size_t cards = 1; cards < 128; ++cards) chances[cards] = chances[cards - 1] * 0.75F;
    return chances;
}();

// Sums of weights precomputed for each case, so that scoring a card looks them up without
// branching.
struct Scoring {
    struct Opponent {
        // Indexed by the color that the opponent named, or kNoColor.
        using ByNamed = std::array<RealByColor, kColors + 1>;

        RealByColor lack{};
        RealByColor more_lack_as_target{};
        ByNamed named{};
        ByNamed more_named_as_target{};
    };

    template <class T>
    using ByBool = std::array<T, 2>;

    explicit Scoring(const Weights& given);

    Weights weights;
    // Indexed by [the next player is a threat][the previous hand is smaller, equal, larger][rank].
    ByBool<std::array<std::array<float, kRanks>, 3>> of_rank{};
    // The score for the hand that a colored card leaves, at [is an action][color is still
    // held][rank is still held].
    ByBool<ByBool<ByBool<float>>> of_left{};
    // Indexed by whether the opponent is a threat.
    ByBool<Opponent> of_opponent{};
};

}  // namespace cardlab::uno
