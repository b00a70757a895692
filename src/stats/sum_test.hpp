#pragma once

#include <cstdint>
#include <span>

namespace cardlab::stats {

// The exact two-sided log p-value of `sum`, for a sum of `terms` independent values that are v with
// chance exp(log_chances[v]). The cost grows with the variance of the sum.
double log_exact_sum_test(std::span<const double> log_chances, std::uint64_t terms,
                          std::uint64_t sum);

}  // namespace cardlab::stats
