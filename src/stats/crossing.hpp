// Stochastic root finding: finds where a noisy share crosses a target. The search is stateless:
// given the trials so far, it returns the next trials or the answer. An interruption therefore does
// not change its course.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stats/intervals.hpp"

namespace cardlab::stats {

struct CrossingGoal {
    double low = 0;
    double high = 0;
    bool whole = false;    // only whole numbers may be tried
    double precision = 0;  // the interval's half-width, in units of the share
    double confidence = 0;
    std::uint64_t most_games = 0;  // the cap for any one value
    // Whether the answer must be confirmed, since the share may not be smooth.
    bool may_jump = false;
};

struct Attempt {
    double value = 0;
    std::uint64_t games = 0;
};

// An attempt that has been played. Trials must be statistically independent.
struct Trial : Attempt {
    double share = 0;
    double target = 0;
    double standard_error = 0;

    double excess() const { return share - target; }
};

// The shares just below and just above a value.
struct Jump {
    double from = 0;
    double to = 0;
};

struct Crossing {
    // The trials to play next, each with its total number of games, at a new value or one already
    // tried. Empty once the search is over.
    std::vector<Attempt> wanted = {};
    // The answer is `value` and `interval`, or for whole numbers `below` and `above`. None is set
    // if the share does not cross the target, and only `interval` if it is too flat to say where.
    std::optional<double> value = {};
    std::optional<Interval> interval = {};
    std::optional<Trial> below = {};
    std::optional<Trial> above = {};
    // Set if the share does not reach the target at `value`, but jumps past it.
    std::optional<Jump> jump = {};
    // Set if neither end is clearly off the target: how far off they may be. The interval is then
    // the whole range, and there is no value.
    Real ends_within = {};
};

// The trials must include both ends of the range.
Crossing find_crossing(const CrossingGoal& goal, std::span<const Trial> trials);

}  // namespace cardlab::stats
