#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "cardlab/shuffle/algorithm.hpp"
#include "options/registry.hpp"

namespace cardlab::shuffle {

// A type-erased shuffle algorithm.
struct AnyAlgorithm {
    std::function<void(std::span<Card>, Rng&)> pass;
    bool fair;
    bool loses_cards;
    std::uint64_t work = 1;

    template <Algorithm T>
    explicit AnyAlgorithm(const T& algorithm)
        : pass([algorithm](std::span<Card> deck, Rng& rng) { algorithm.pass(deck, rng); }),
          fair(IsFair<T>),
          loses_cards(LosesCards<T>) {
        if constexpr (requires { algorithm.work(); }) work = algorithm.work();
    }
};

const Registry<AnyAlgorithm>& algorithms();

}  // namespace cardlab::shuffle
