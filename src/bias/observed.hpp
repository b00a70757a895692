#pragma once

#include <cstdint>

#include "bias/matrices.hpp"
#include "bias/nulls.hpp"

namespace cardlab::bias {

// The input of a test, with the sizes that most formulas use as real numbers. docs/shuffles.md has
// the formulas.
struct Observed {
    static constexpr unsigned kTinyDeck = 4;

    const Design& design;
    const OrderCounts& counts;
    const Tally& tally;  // of which `counts` is a part

    Column copies = copies_of(design);
    double n = design.cards();
    double labels = static_cast<double>(design.labels.size());
    double places = design.places;
    double rows = static_cast<double>(counts.rows);

    // The rows that a chi-square null needs. Statistics of few cards take few values, and need more
    // rows to look continuous.
    std::uint64_t fewest_rows() const {
        const bool tiny = n <= (design.distinct() ? kTinyDeck : 2 * kTinyDeck);
        return kFewestForChiSquare * (tiny ? 10 : 1);
    }

    Evidence plain_chi_square(double statistic, double df) const {
        return chi_square(statistic, df, design, counts.rows, fewest_rows());
    }

    std::string card_name(Eigen::Index label) const {
        return "card " + design.labels[static_cast<std::size_t>(label)];
    }
};

// The `evenness` test reads the lower tail of this test's statistic.
Evidence frequency_test(const Observed& seen);

// The serial tests run these three tests on the steps between rows.
Evidence position_test(const Observed& seen);
Evidence worst_cell_test(const Observed& seen);
Evidence successor_test(const Observed& seen);

}  // namespace cardlab::bias
