#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "bias/sampler.hpp"
#include "games/setup.hpp"

namespace cardlab::results {

// The setup that produces one result, by playing games or by making shuffles.
using Job = std::variant<games::Setup, bias::Setup>;

// One for each result of a run. A thread that outlives the run keeps its job alive.
using Jobs = std::vector<std::shared_ptr<const Job>>;

}  // namespace cardlab::results
