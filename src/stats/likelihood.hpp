#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "stats/intervals.hpp"

namespace cardlab::stats {

// A log-likelihood, with parameters scaled so that it is roughly quadratic, and a step of 1 is a
// large one.
using LogLikelihood = std::function<double(std::span<const double>)>;

struct Peak {
    std::vector<double> at;
    double height = 0;
};

// The local maximum within the bounds that is reached from `start`, to within `tolerance`.
Peak maximize(const LogLikelihood& function, std::vector<double> start,
              std::span<const Interval> bounds, double first_step, double tolerance);

// The profile-likelihood interval: the values of one parameter at which the profile lies within
// `drop` of the peak. The interval ends at a bound that the data do not rule out.
Interval profile_interval(const LogLikelihood& function, const Peak& peak, std::size_t parameter,
                          std::span<const Interval> bounds, double drop);

}  // namespace cardlab::stats
