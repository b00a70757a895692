#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "games/uno/expert/features.hpp"

namespace cardlab::uno {

constexpr std::size_t kHidden = 32;

struct alignas(64) Layer {
    std::array<float, kHidden> units{};
};

// One hidden layer of ReLU units, which scores a choice. There is no bias term, since one of the
// `players` inputs is always 1.
struct Network {
    std::array<Layer, kInputs> from_input;
    Layer to_score;

    // Adds the inputs' weights to the pre-activations `sums`. A turn's inputs are added once for
    // all of its choices.
    Layer add(const Layer& sums, std::span<const Input> inputs) const;
    float score(const Layer& sums) const;

    // The play with the highest score, or the first such play in a tie.
    Play best_play(const NetworkInputs& position) const;
};

struct TrainedNetwork {
    Network network;
    bool knows_drawing = false;  // whether the network was trained under must_play=off
};

}  // namespace cardlab::uno
