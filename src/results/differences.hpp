// Says how the settings of a run here differ from those of a saved one there.
#pragma once

#include <string>
#include <vector>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

// Describes the first scalar in which two JSON values differ, as in "players[1].spec is a
// there and b here".
std::string describe_difference(const std::string& path, const Json& here, const Json& there);

// Describes each setting that differs, other than those that `may_differ`. Empty if none does.
std::string differences_in_settings(const Result& here, const Result& there,
                                    const std::vector<std::string>& may_differ);

}  // namespace cardlab::results
