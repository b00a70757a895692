// A gambler who doubts that the mean is m bets a fixed fraction of its wealth on each (value -
// m)/2. If m is right the bets are fair, and by Ville's inequality the wealth ever reaches 1/a with
// a chance of at most a. The interval is the means that no such gambler has refuted.
#include "stats/confidence_sequence.hpp"

#include <array>
#include <cmath>

#include "stats/bayes_factor.hpp"

namespace cardlab::stats {
namespace {

// A lower bound on the log wealth from betting that the mean is above `mean`. The stake is split
// evenly among fractions from 1/2 down, which suit differences of every size.
double log_wealth(const BoundedSums& sums, double mean) {
    const double gains = (sums.sum - sums.count * mean) / 2;
    const double squares = (sums.squares - 2 * mean * sums.sum + sums.count * mean * mean) / 4;
    std::array<double, 16> by_fraction{};
    double fraction = 1;
    for (double& log_of_wealth : by_fraction) {
        fraction /= 2;
        // Fan's inequality: log(1 + f y) >= f y + (f + log(1 - f)) y^2, for any y >= -1.
        log_of_wealth = fraction * gains + (fraction + std::log1p(-fraction)) * squares;
    }
    return log_mean(by_fraction);
}

// The wealth grows as the mean in doubt falls, so bisection finds the edge.
double lower_end(const BoundedSums& sums, double confidence) {
    const double decisive = std::log(2 / (1 - confidence));
    double refuted = -1;
    double allowed = sums.sum / sums.count;
    for (int step = 0; step < 40; ++step) {
        const double middle = (refuted + allowed) / 2;
        (log_wealth(sums, middle) >= decisive ? refuted : allowed) = middle;
    }
    return refuted;
}

}  // namespace

Interval confidence_sequence(const BoundedSums& sums, double confidence) {
    if (sums.count == 0) return {-1, 1};
    return {lower_end(sums, confidence),
            -lower_end({sums.count, -sums.sum, sums.squares}, confidence)};
}

}  // namespace cardlab::stats
