#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "results/result.hpp"
#include "run/destination.hpp"

namespace cardlab::run {

// Saves and prints a run, and returns the exit code. `judged` are the results that --fail-on-bias
// applies to.
int deliver_run(Destination& destination, const results::RunState& run,
                std::span<const std::size_t> judged);

// The indexes of all shuffle results if the request has --fail-on-bias, and otherwise none.
std::vector<std::size_t> shuffles_to_judge(const plan::Request& request,
                                           const results::RunState& run);

}  // namespace cardlab::run
