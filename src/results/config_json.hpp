// A result's settings as JSON. Nothing else reads or writes them by their keys.
#pragma once

#include <string>
#include <string_view>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

Json save_config(const Config& config);
Config load_config(std::string_view kind, const Json& saved);

Json save_sweep(const Sweep& sweep);
Sweep load_sweep(const Json& saved);

// A chain of shuffle steps as a spec that lists every key, with the values spelled as in JSON.
std::string spec_of(const std::vector<shuffle::StepConfig>& steps);

// The rules as the shortest spec: the closest preset, and the keys that differ from it.
std::string rules_of(const games::Config& config);

}  // namespace cardlab::results
