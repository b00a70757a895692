// A generator that is seeded anew for each deal, from the clock or a counter, starts with nearly
// the same numbers each time, or with numbers that move on by a fixed amount. The card at a place
// then takes the same few steps from each row to the next. In a fair log all steps are equally
// likely.
#pragma once

#include <vector>

#include "bias/matrices.hpp"

namespace cardlab::bias {

// The steps of a log, with the evidence against a fair shuffle at each watched place.
class StepTable {
public:
    StepTable(const Design& design, const CardSteps& counts);

    double rows() const { return steps_.row(0).sum(); }
    Evidence evidence() const;
    std::string finding() const;

    // Whether the cards move on by steady amounts, or almost never move. A deck that is barely
    // shuffled between deals only makes them stay somewhat too often.
    bool looks_like_clock() const;
    // The rows in which the card at the worst place stays, beyond those of a fair log.
    double excess_stays() const;

    // Whether each row foretells the next too well for a change of deck to be the cause.
    bool rules_out_deck_change() const;

private:
    double log_factor(const Matrix& counts, Eigen::Index place, Eigen::Index first_bin = 0) const;

    const Design& design_;
    Matrix steps_;  // [watched place][bin]
    Column bin_sizes_;
    std::vector<double> log_factors_;  // by watched place
    Eigen::Index worst_ = 0;           // the place with the largest factor
};

}  // namespace cardlab::bias
