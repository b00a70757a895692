// Resuming and merging both add saved work to results that have the same settings.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "results/result.hpp"

namespace cardlab::results {

// Copies the work in `saved` into `planned`. The count may have grown and the precision
// tightened. The run keeps its saved random stream if this build can play it. Throws if the
// user chose a different stream.
void resume(RunState& planned, const RunState& saved, bool stream_is_chosen = false);

// Adds up saved runs. Each path is an output folder or a result file.
RunState merge(std::span<const std::string> paths);

// Returns a text such as "missing or unfinished: part 2/8, 5/8", or "" if the run is complete.
std::string describe_missing(const RunState& run);

// Throws if the balances' settings differ, since a search that has begun cannot be given another
// range, share or precision.
void check_same_balances(const RunState& here, const RunState& there);

}  // namespace cardlab::results
