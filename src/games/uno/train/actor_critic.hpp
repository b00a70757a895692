// A network's numbers as Eigen sees them.
#pragma once

#include <Eigen/Core>

#include "games/uno/expert/network.hpp"

namespace cardlab::uno {

// The actor is the network that plays. The critic has its shape, and estimates the round's reward.
struct ActorCritic {
    Network actor;
    Network critic;
};

using Units = Eigen::Array<float, kHidden, 1>;

inline Eigen::Map<Units> units_of(Layer& layer) {
    return Eigen::Map<Units>(layer.units.data());
}

inline Eigen::Map<const Units> units_of(const Layer& layer) {
    return Eigen::Map<const Units>(layer.units.data());
}

// Calls `action` with the units of each layer in turn, of all these networks side by side.
void for_each_layer(auto action, auto&... networks) {
    for (std::size_t input = 0; input < kInputs; ++input)
        action(units_of(networks.from_input[input])...);
    action(units_of(networks.to_score)...);
}

}  // namespace cardlab::uno
