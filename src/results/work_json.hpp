#pragma once

#include <string>

#include "io/json_fwd.hpp"
#include "results/result.hpp"

namespace cardlab::results {

Json save_ranges(const Ranges& ranges);
Ranges load_ranges(const Json& saved);

// Null for an exact answer. Sums that can pass 2^53 are strings.
Json save_work(const Work& work);

// Loads the work into `shape`, an empty tally. Throws if the JSON has a different shape.
Work load_work(const Json& saved, Tally shape);

// A hash of the values alone. Spacing, the order of keys and the spelling of numbers do not count.
std::string checksum(const Json& value);

}  // namespace cardlab::results
