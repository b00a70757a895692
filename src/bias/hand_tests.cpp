// The tests of which cards a hand holds, in whatever order.
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "bias/card_pairs.hpp"
#include "bias/hand_repeats.hpp"
#include "bias/hand_shapes.hpp"
#include "bias/makeup.hpp"
#include "bias/observed.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// A continuity correction. The counts are points of a lattice, which near its center is too sparse
// for a continuous tail, so the statistic is moved outward by the radius of one lattice cell.
double continuity_corrected(double statistic, const Observed& seen) {
    constexpr double kMostLabelsForBall = 30;
    const double shown = seen.places / seen.n;
    const Column variances = seen.copies * seen.rows * shown * (1 - shown) * seen.n / (seen.n - 1);
    if (seen.labels > kMostLabelsForBall) return statistic + 1 / variances.minCoeff();

    const double df = seen.labels - 1;
    const double log_cell = (std::log(variances.sum()) - variances.log().sum()) / 2;
    const double log_unit_ball = df / 2 * std::log(std::numbers::pi) - stats::log_factorial(df / 2);
    return std::pow(std::sqrt(statistic) + std::exp((log_cell - log_unit_ball) / df), 2);
}

Evidence evenness_test(const Observed& seen) {
    Evidence evidence = frequency_test(seen);
    if (evidence.log_p) {
        evidence.log_p = stats::log_chi_square_lower(
            continuity_corrected(*evidence.statistic, seen), *evidence.df);
    }
    return evidence;
}

std::string explain_evenness(const Observed& /*seen*/, const Evidence& evidence) {
    return fmt::format(
        "the cards come up more evenly than chance allows, as when repeats are avoided: their "
        "counts spread {:.0f}% as widely as fair ones",
        100 * std::sqrt(evidence.statistic.value_or(0) / evidence.df.value_or(1)));
}

// A row's overlap with the next row has the same distribution whatever the row holds. So the
// overlaps are independent, though they share rows.
Evidence overlap_test(const Observed& seen) {
    const std::optional<Overlap>& overlap = seen.tally.overlap;
    if (!overlap || overlap->pairs == 0) return skip("needs 2 shuffles in a row");
    const unsigned places = seen.design.places;
    return sum_evidence(stats::hypergeometric(seen.design.cards(), places, places), overlap->pairs,
                        overlap->shared);
}

std::string explain_overlap(const Observed& /*seen*/, const Evidence& evidence) {
    return fmt::format("a row shares {:.3g} cards with the one before (fair: {:.3g})",
                       evidence.mean.value_or(0), evidence.expected.value_or(0));
}

}  // namespace

std::vector<Test> hand_tests() {
    return {
        {"evenness", "Cards that are dealt too evenly (partial deals only)", Test::kPartialDeals,
         Test::kPositions, evenness_test, explain_evenness, Test::kNever},
        {"overlap", "Repeats that are avoided, or favored (partial deals only)",
         Test::kPartialDeals, Test::kOverlap, overlap_test, explain_overlap, Test::kNever},
        {"hand-makeup", "Clumped or smoothed hands (partial deals only)", Test::kPartialDeals,
         Test::kPositions, makeup_test, explain_makeup, Test::kNever},
        card_pairs_test(),
        hand_shapes_test(),
        hand_repeats_test(),
    };
}

}  // namespace cardlab::bias
