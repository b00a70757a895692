// Finds where the win-share curves of two players cross in a sweep. A crossing is located only as
// precisely as the sweep's points allow.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "results/sweep_value.hpp"
#include "stats/intervals.hpp"

namespace cardlab::results {

struct ResultSummary;

struct LeadChange {
    std::string variable;
    Sweep others;                     // the values of the other variables
    std::array<unsigned, 2> players;  // the first of each group
    // The values that bracket the crossing: the nearest on each side at which the two players'
    // intervals do not overlap.
    double after = 0;
    double before = 0;
    // The crossing by linear interpolation. Empty if the neighboring points are too far apart.
    stats::Real value = {};
    stats::Real share = {};
};

// Searches along each numeric variable, once for each combination of the other variables' values.
std::vector<LeadChange> find_lead_changes(std::span<const ResultSummary> series);

}  // namespace cardlab::results
