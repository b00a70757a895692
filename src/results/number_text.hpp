// How numbers are written for a person.
#pragma once

#include <optional>
#include <string>

#include "stats/intervals.hpp"

namespace cardlab::results {

// An undefined number is "-". A rate is shown as 0% or 100% only if it is exactly that.
std::string percent(stats::Real rate, int decimals = 2);
std::string percent_interval(const std::optional<stats::Interval>& interval);
// A difference of rates in percentage points, as "+1.25".
std::string signed_points(double difference);
std::string fixed(stats::Real value, int decimals);
std::string significant(stats::Real value, int digits);

// Formats a p-value from its base-10 logarithm, as "0.031" or "1e-1207".
std::string p_value(stats::Real log10_p);

}  // namespace cardlab::results
