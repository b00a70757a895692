// Whether a fitted model explains how recall falls with age.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "stats/intervals.hpp"

namespace cardlab::flip {

// The turns in which the first card was new and its twin was last seen `from` to `to` turns ago.
struct AgeBand {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint64_t chances = 0;
    std::uint64_t matches = 0;
    stats::Interval observed_ci = {};
    std::vector<double> fitted = {};  // the mean chance of a match, by model
};

// Pearson's test of the first model. Its figures are empty if there are too few chances.
struct Goodness {
    stats::Real statistic = {};
    stats::Count df = {};
    stats::Real p = {};
    std::string misses = {};  // the ages that are furthest off, in words

    bool is_rejected() const { return p && *p < 0.01; }
};

Goodness test_goodness(std::span<const AgeBand> bands);

}  // namespace cardlab::flip
