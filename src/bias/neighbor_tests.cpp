// The tests of clumps. Their null is exact, so they need only one row.
#include <cmath>

#include <fmt/format.h>

#include "bias/neighbors.hpp"
#include "bias/observed.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// The count has less variance than a Poisson count, so the Poisson null is conservative.
Evidence neighbors_in_big_deck(const Observed& seen) {
    const double fair = neighbors_are_twins(seen.design)
                            ? (seen.copies * (seen.copies - 1)).sum() / seen.n
                            : 2 * (seen.n - 1) / seen.n;
    const double mean = static_cast<double>(*seen.counts.neighbors) / seen.rows;
    return {.statistic = (mean - fair) / std::sqrt(fair / seen.rows),
            .log_p = stats::log_poisson_two_sided(*seen.counts.neighbors, fair * seen.rows),
            .mean = mean,
            .expected = fair};
}

Evidence neighbors_test(const Observed& seen) {
    if (!seen.counts.neighbors) return skip("not counted");
    if (seen.design.big()) return neighbors_in_big_deck(seen);
    const stats::Outcomes fair = neighbor_distribution(seen.design);
    if (fair.size() < 2) return skip(seen.design.distinct() ? "too few cards" : "too few labels");
    return sum_evidence(fair, seen.counts.rows, *seen.counts.neighbors);
}

std::string explain_neighbors(const Observed& seen, const Evidence& evidence) {
    const char* const what = seen.design.of_steps               ? "neighbors from the row before"
                             : neighbors_are_twins(seen.design) ? "twins"
                                                                : "neighbors from the new deck";
    return fmt::format("{} lie side by side {:.0f} times (fair: {:.1f})", what,
                       evidence.mean.value_or(0) * seen.rows,
                       evidence.expected.value_or(0) * seen.rows);
}

}  // namespace

std::vector<Test> neighbor_tests() {
    return {
        {"neighbors", "Clumps, even in one row (logs, or by name)", Test::kWholeDecks,
         Test::kNeighbors | Test::kIdentities, neighbors_test, explain_neighbors, Test::kWhenNamed},
        {"serial-neighbors", "neighbors, from each row to the next (logs, or by name)",
         Test::kSteps, Test::kNeighbors | Test::kIdentities, neighbors_test, explain_neighbors,
         Test::kWhenNamed},
    };
}

}  // namespace cardlab::bias
