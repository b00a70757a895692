#pragma once

#include <cstdint>
#include <optional>

#include "stats/moments.hpp"

namespace cardlab::stats {

// A statistic that is empty where undefined: exact answers have no counts, and a run stopped at
// once has no rates.
using Real = std::optional<double>;
using Count = std::optional<std::uint64_t>;

struct Interval {
    double low = 0;
    double high = 0;
};

// Wilson's interval for a proportion, z standard errors wide.
Interval wilson(std::uint64_t hits, std::uint64_t trials, double z);

// Wilson's interval for the mean of values in [0, 1], whose variance takes the place of p(1-p).
Interval wilson_for_mean(double mean, double variance, std::uint64_t trials, double z);

// The interval for (a - b) / trials, where a and b count two outcomes of one multinomial.
Interval difference_interval(std::uint64_t a, std::uint64_t b, std::uint64_t trials, double z);

// Student's t interval for the mean of counts, with its lower end clamped at 0. Needs two
// observations.
std::optional<Interval> mean_interval(const Moments& sums, std::uint64_t count, double confidence);

}  // namespace cardlab::stats
