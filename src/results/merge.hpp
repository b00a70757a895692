#pragma once

#include <span>
#include <string>

#include "results/result.hpp"

namespace cardlab::results {

// Adds up saved runs. Each path is an output folder or a result file.
RunState merge(std::span<const std::string> paths);

// Returns a text such as "missing or unfinished: part 2/8, 5/8", or "" if the run is complete.
std::string describe_missing(const RunState& run);

}  // namespace cardlab::results
