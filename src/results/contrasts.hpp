// Under --baseline, each cell of a sweep is set against the cell that has the baseline's value and
// is otherwise the same.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "results/result.hpp"

namespace cardlab::results {

struct ResultSummary;

struct Contrast {
    // A player's win share, less that of the same player in the baseline.
    struct Player {
        stats::Real difference = {};  // empty unless both have figures
        std::optional<stats::Interval> ci = {};
        stats::Real p_holm = {};  // corrected over the contrasts of the whole series
    };

    const Result* baseline = nullptr;
    std::vector<Player> players = {};
    // Whether one of two players gains what the other loses, so that they make one test.
    bool is_mirrored = false;
};

// Gives a contrast to each result that has a baseline other than itself.
void add_contrasts(std::span<ResultSummary> results);

}  // namespace cardlab::results
