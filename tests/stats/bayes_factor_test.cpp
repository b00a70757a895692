#include "stats/bayes_factor.hpp"

#include <array>
#include <cmath>

#include <doctest/doctest.h>

namespace cardlab::stats {
namespace {

TEST_CASE("a multinomial Bayes factor has a mean of 1 under the null") {
    constexpr std::array<double, 3> kChances = {0.5, 0.3, 0.2};
    for (const int draws : {0, 1, 4, 30}) {
        double mean = 0;
        for (int first = 0; first <= draws; ++first) {
            for (int second = 0; first + second <= draws; ++second) {
                const std::array<double, 3> counts = {1.0 * first, 1.0 * second,
                                                      1.0 * draws - first - second};
                double log_chance = std::lgamma(draws + 1);
                for (std::size_t cell = 0; cell < counts.size(); ++cell)
                    log_chance +=
                        counts[cell] * std::log(kChances[cell]) - std::lgamma(counts[cell] + 1);
                mean += std::exp(log_chance + log_multinomial_bayes_factor(counts, kChances));
            }
        }
        CHECK(mean == doctest::Approx(1));
    }
}

TEST_CASE("a multinomial Bayes factor grows by the divergence with each draw") {
    constexpr std::array<double, 2> kWeights = {1, 1};
    constexpr std::array<double, 2> kCounts = {9e5, 1e5};
    CHECK(log_multinomial_bayes_factor(kCounts, kWeights) / 1e6 ==
          doctest::Approx(0.9 * std::log(1.8) + 0.1 * std::log(0.2)).epsilon(1e-4));
}

}  // namespace
}  // namespace cardlab::stats
