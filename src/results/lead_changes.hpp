// Where the curves of two players cross in a sweep, said no more exactly than its points allow.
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
    // The nearest values at which the two intervals lie apart, one way round and then the other.
    double after = 0;
    double before = 0;
    // Where straight lines between the points meet, if those points are close.
    stats::Real value = {};
    stats::Real share = {};
};

// Along each variable whose values are all numbers, for each setting of the other variables.
std::vector<LeadChange> find_lead_changes(std::span<const ResultSummary> series);

}  // namespace cardlab::results
