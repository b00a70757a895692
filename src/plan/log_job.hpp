#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "plan/request.hpp"
#include "results/result.hpp"

namespace cardlab::plan {

// Called periodically with the number of rows read. Returns whether to continue.
using RowsRead = std::function<bool(std::uint64_t rows)>;

// Reads and counts the files as one log, "-" being standard input.
results::Result audit_log(const std::vector<std::string>& paths, const Request& request,
                          const RowsRead& go_on, const Warn& warn);

}  // namespace cardlab::plan
