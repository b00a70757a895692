#pragma once

#include <cmath>

#include "games/uno/train/actor_critic.hpp"

namespace cardlab::uno {

// Adam (Kingma and Ba, 2015), for one network.
class Optimizer {
public:
    void step(Network& network, const Network& gradient, float rate) {
        constexpr float kMeanDecay = 0.9F;
        constexpr float kSquareDecay = 0.999F;
        // Adam's bias correction, needed because both moving averages start at 0.
        mean_start_ *= kMeanDecay;
        square_start_ *= kSquareDecay;
        const auto size =
            static_cast<float>(rate * std::sqrt(1 - square_start_) / (1 - mean_start_));
        for_each_layer(
            [&](auto weights, auto mean, auto square, const auto& slope) {
                // The tiny terms keep an input that is never used from decaying into slow
                // subnormals.
                mean = kMeanDecay * mean + (1 - kMeanDecay) * slope + 1e-20F;
                square = kSquareDecay * square + (1 - kSquareDecay) * slope.square() + 1e-12F;
                weights += size * mean / square.sqrt();
            },
            network, mean_, square_, gradient);
    }

private:
    Network mean_;
    Network square_;
    double mean_start_ = 1;
    double square_start_ = 1;
};

}  // namespace cardlab::uno
