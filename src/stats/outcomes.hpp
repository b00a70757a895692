// A distribution of whole numbers, value by value, and the test of a sum of its draws.
#pragma once

#include <cstdint>
#include <vector>

namespace cardlab::stats {

struct Outcome {
    std::uint64_t value;
    double log_chance;
};

// A value may come more than once.
using Outcomes = std::vector<Outcome>;

struct MeanAndVariance {
    double mean = 0;
    double variance = 0;
};

MeanAndVariance moments_of(const Outcomes& outcomes);

// The distribution of how many of `marked` cards are among `drawn` from a deck of `cards`.
Outcomes hypergeometric(unsigned cards, unsigned marked, unsigned drawn);

// The two-sided log p-value of `sum`, for a sum of `terms` independent draws. The p-value is exact
// while convolution is cheap. Otherwise it is the saddlepoint approximation, which unlike the
// normal one holds for skewed draws.
double log_sum_test(const Outcomes& outcomes, std::uint64_t terms, std::uint64_t sum);

}  // namespace cardlab::stats
