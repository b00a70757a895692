#pragma once

#include <string>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

constexpr const char* kResultFile = "result.json";

// The keys of a RESULT that load_run reads back, with a checksum over them.
// In a run of several streams, its tally says which did what.
Json save_result(const Result& result, bool with_streams);

// Refuses a file that is damaged, or from a later format.
RunState load_run(const std::string& path);

}  // namespace cardlab::results
