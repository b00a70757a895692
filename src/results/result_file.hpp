#pragma once

#include <string>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

constexpr const char* kResultFile = "result.json";

// Saves the keys of one result that load_run reads back, with a checksum over them. With
// `with_streams`, the tally also lists the index ranges that each random stream produced.
Json save_result(const Result& result, bool with_streams);

// Refuses a file that is damaged, or from a later format.
RunState load_run(const std::string& path);

}  // namespace cardlab::results
