#include "stats/confidence_sequence.hpp"

#include <cmath>
#include <vector>

#include "support/checks.hpp"

namespace cardlab::stats {
namespace {

// The exact chance that a sequence of values, each 1 or else -1, ever has its mean above the
// interval.
double chance_of_ever_missing(double chance_of_one, int most_values, double confidence) {
    std::vector<double> by_ones = {1};  // of the sequences that have not missed yet
    double missed = 0;
    for (int count = 1; count <= most_values; ++count) {
        by_ones.push_back(0);
        for (std::size_t ones = by_ones.size(); ones-- > 0;)
            by_ones[ones] = by_ones[ones] * (1 - chance_of_one) +
                            (ones > 0 ? by_ones[ones - 1] * chance_of_one : 0);
        // The fewer ones, the lower the interval.
        for (std::size_t ones = 0; ones < by_ones.size(); ++ones) {
            if (by_ones[ones] == 0) continue;
            const BoundedSums sums = {1.0 * count, 2.0 * static_cast<double>(ones) - count,
                                      1.0 * count};
            if (confidence_sequence(sums, confidence).high >= 2 * chance_of_one - 1) break;
            missed += std::exchange(by_ones[ones], 0);
        }
    }
    return missed;
}

TEST_CASE(
    "a confidence sequence seldom misses the mean, though it is looked at after every value") {
    for (const double chance : {0.1, 0.5, 0.95}) {
        const double missed = chance_of_ever_missing(chance, 600, 0.8);
        CHECK(missed <= 0.1);
        CHECK(missed > 0);
    }
}

TEST_CASE("a confidence sequence is under twice as wide as the interval for a fixed count") {
    for (const double count : {1e3, 1e5, 1e9}) {
        const Interval interval = confidence_sequence({count, 0, count}, 0.95);
        CHECK(interval.low == -interval.high);
        CHECK(interval.high * std::sqrt(count) > 1.96);
        CHECK(interval.high * std::sqrt(count) < 2 * 1.96);
    }
}

}  // namespace
}  // namespace cardlab::stats
