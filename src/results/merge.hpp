// Resuming and merging are both adding saved work to results with the same settings.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "results/result.hpp"

namespace cardlab::results {

// Takes over the work in `saved`. The count may have grown and the precision tightened. The run
// keeps its saved stream if that can be played, and refuses another that the user has chosen.
void resume(RunState& planned, const RunState& saved, bool stream_is_chosen = false);

// From folders, or from result files.
RunState merge(std::span<const std::string> paths);

// Such as "parts 2, 5 of 8 are missing or unfinished"; empty if nothing is.
std::string describe_missing(const RunState& run);

// A search that has begun cannot be given another range, share or precision.
void check_same_balances(const RunState& here, const RunState& there);

}  // namespace cardlab::results
