#pragma once

#include <cstddef>
#include <vector>

#include "results/result.hpp"

namespace cardlab::results {

// Copies the work in `saved` into `planned`, which may have more results, higher counts and tighter
// stopping rules. The run keeps its saved random stream if this build can play it. Throws if a
// saved result has no place in the plan, or if the user chose a different stream.
void resume(RunState& planned, const RunState& saved, bool stream_is_chosen = false);

// The index of the planned balance that goes on with a saved one. Throws if there is none, since a
// search that has begun cannot be given another range, share or precision.
std::size_t resume_balance(std::vector<Balance>& planned, const Balance& saved);

}  // namespace cardlab::results
