#pragma once

#include <cmath>

#include "games/uno/train/actor_critic.hpp"

namespace cardlab::uno {

// Adam (Kingma and Ba, 2015), for one network.
struct Optimizer {
    // Moving averages of the gradient and of its square.
    Network mean;
    Network square;
    // The share of each average that is still its starting value of 0, for the bias correction.
    double mean_start = 1;
    double square_start = 1;

    void step(Network& network, const Network& gradient, float rate) {
        constexpr float kMeanDecay = 0.9F;
        constexpr float kSquareDecay = 0.999F;
        mean_start *= kMeanDecay;
        square_start *= kSquareDecay;
        const auto size = static_cast<float>(rate * std::sqrt(1 - square_start) / (1 - mean_start));
        for_each_layer(
            [&](auto weights, auto means, auto squares, const auto& slope) {
                // The tiny terms keep an input that is never used from decaying into slow
                // subnormals.
                means = kMeanDecay * means + (1 - kMeanDecay) * slope + 1e-20F;
                squares = kSquareDecay * squares + (1 - kSquareDecay) * slope.square() + 1e-12F;
                weights += size * means / squares.sqrt();
            },
            network, mean, square, gradient);
    }
};

}  // namespace cardlab::uno
