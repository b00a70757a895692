#pragma once

#include "stats/intervals.hpp"

namespace cardlab::stats {

// Sums over independent values from -1 to 1 that have one mean.
struct BoundedSums {
    double count = 0;
    double sum = 0;
    double squares = 0;  // or any upper bound on their sum
};

// An interval for the mean that may be looked at again and again as values are added. The chance
// that the mean ever lies outside it is at most 1 - confidence, half on each side.
Interval confidence_sequence(const BoundedSums& sums, double confidence);

}  // namespace cardlab::stats
