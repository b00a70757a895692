#pragma once

#include <span>
#include <vector>

namespace cardlab::stats {

// Isotonic regression: the non-increasing sequence that is nearest by least squares.
std::vector<double> decreasing_isotonic_fit(std::span<const double> values);

}  // namespace cardlab::stats
