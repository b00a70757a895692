#pragma once

#include <optional>
#include <string>

#include "exec/runner.hpp"
#include "plan/plan.hpp"

namespace cardlab::run {

// Calls exec::play, and calls it again for as long as a balance wants more trials.
std::optional<std::string> play_and_search(plan::Plan& plan, results::RunState& run,
                                           unsigned threads, const exec::Hooks& hooks,
                                           const exec::Cluster& cluster);

}  // namespace cardlab::run
