#pragma once

#include <cstdint>

#include "games/uno/train/optimizer.hpp"
#include "io/json_fwd.hpp"

namespace cardlab::uno {

// All that one batch of training hands to the next.
struct TrainingState {
    std::uint64_t games_played = 0;
    std::uint64_t batches = 0;
    ActorCritic model;
    Optimizer for_actor;
    Optimizer for_critic;
    Network average;  // of the actor, over recent batches
};

// No number is rounded, so training that goes on from a loaded state gives the same network.
Json save_state(const TrainingState& state);
// Throws an InputError if `saved` is damaged.
void load_state(const Json& saved, TrainingState& state);

}  // namespace cardlab::uno
