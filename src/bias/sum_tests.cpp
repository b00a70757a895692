// The tests that add one number per shuffle. The p-value is exact while the sum is narrow enough to
// convolve, which is also where the normal approximation is poor.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "bias/observed.hpp"
#include "cardlab/core/wide.hpp"
#include "stats/distributions.hpp"
#include "stats/sum_test.hpp"

namespace cardlab::bias {
namespace {

constexpr double kWidestExactVariance = 1000;

// The null distribution of a count in one fair shuffle.
struct Null {
    double mean;
    double variance;
    std::vector<double> (*distribution)(unsigned cards);
    unsigned offset = 0;  // subtracted from a value to index `distribution`
    double step = 1;      // between possible values
    bool counts_rare_events = false;
};

Evidence test_sum(double sum, const Null& null, const Observed& seen) {
    const std::uint64_t rows = seen.counts.rows;
    if (null.variance <= 0) return skip("too few labels");
    const double n = seen.rows;
    const double sd = std::sqrt(n * null.variance);
    const double excess = sum - n * null.mean;
    Evidence evidence = {.statistic = excess / sd, .mean = sum / n, .expected = null.mean};
    const bool is_narrow = n * null.variance <= kWidestExactVariance;
    // An exact distribution takes time quadratic in the deck, so a big deck gets a Poisson null.
    if (is_narrow && seen.design.big() && null.counts_rare_events) {
        evidence.log_p =
            stats::log_poisson_two_sided(static_cast<std::uint64_t>(sum), n * null.mean);
    } else if (is_narrow && !seen.design.big() && null.distribution != nullptr) {
        evidence.log_p =
            stats::log_exact_sum_test(null.distribution(seen.design.cards()), rows,
                                      static_cast<std::uint64_t>(sum) - rows * null.offset);
    } else {
        evidence.log_p =
            stats::log_normal_two_sided(std::max(0.0, std::abs(excess) - null.step / 2) / sd);
    }
    return evidence;
}

// With copies there are no rising sequences, so this tests how often each label lies above the
// next.
Evidence rising_with_copies(const Observed& seen) {
    const Design& design = seen.design;
    if (design.labels.size() < 2) return skip("too few labels");
    const Eigen::Index labels = std::ssize(design.labels);
    Column padded = Column::Zero(labels + 2);
    padded.segment(1, labels) = copies_of(design);
    const Column own = padded.segment(1, labels);
    const Column next = padded.tail(labels);
    const double variance = (own * next + own * (next - padded.head(labels)).square()).sum() / 3;
    return test_sum(order_leads(design, seen.counts).matrix().diagonal(1).sum(),
                    {0, variance, nullptr, 0, 2}, seen);
}

Null cycle_null(unsigned cards) {
    Null null = {0, 0, cycle_distribution, 0, 1, true};
    for (unsigned size = 1; size <= cards; ++size) {
        null.mean += 1.0 / size;
        null.variance += (1 - 1.0 / size) / size;
    }
    return null;
}

Evidence rising_test(const Observed& seen) {
    if (!seen.design.distinct()) return rising_with_copies(seen);
    return test_sum(static_cast<double>(seen.counts.rising),
                    {(seen.n + 1) / 2, (seen.n + 1) / 12, descent_distribution, 1}, seen);
}

Evidence descents_test(const Observed& seen) {
    return test_sum(static_cast<double>(seen.counts.descents),
                    {(seen.n - 1) / 2, (seen.n + 1) / 12, descent_distribution}, seen);
}

Evidence inversions_test(const Observed& seen) {
    const double n = seen.n;
    const unsigned cards = seen.design.cards();
    const Wide pairs = Wide{seen.counts.rows} * (cards * (cards - 1) / 2);
    const Wide in_order =
        std::accumulate(seen.counts.before.begin(), seen.counts.before.end(), Wide{0});
    return test_sum(
        static_cast<double>(seen.counts.inversions ? *seen.counts.inversions : pairs - in_order),
        {n * (n - 1) / 4, n * (n - 1) * (2 * n + 5) / 72, inversion_distribution}, seen);
}

Evidence fixed_points_test(const Observed& seen) {
    return test_sum(static_cast<double>(seen.counts.fixed_points),
                    {1, 1, fixed_point_distribution, 0, seen.n == 2 ? 2.0 : 1.0, true}, seen);
}

Evidence cycles_test(const Observed& seen) {
    return test_sum(static_cast<double>(seen.counts.cycles), cycle_null(seen.design.cards()), seen);
}

Evidence parity_test(const Observed& seen) {
    const auto odd = static_cast<double>(seen.counts.odd);
    return {.statistic = (2 * odd - seen.rows) / std::sqrt(seen.rows),
            .log_p = stats::log_sign_test(seen.counts.odd, seen.counts.rows),
            .mean = odd / seen.rows,
            .expected = 0.5};
}

std::string per_shuffle(std::string_view what, const Evidence& evidence) {
    return fmt::format("{:.6g} {} a shuffle (fair: {:.6g})", evidence.mean.value_or(0), what,
                       evidence.expected.value_or(0));
}

std::string explain_rising(const Observed& seen, const Evidence& evidence) {
    return per_shuffle(seen.design.distinct()
                           ? "rising sequences"
                           : "net pairs of neighboring labels in their old order",
                       evidence);
}

std::string explain_descents(const Observed& /*seen*/, const Evidence& evidence) {
    return per_shuffle("descents", evidence);
}

std::string explain_inversions(const Observed& /*seen*/, const Evidence& evidence) {
    return per_shuffle("pairs out of their old order", evidence);
}

std::string explain_fixed_points(const Observed& /*seen*/, const Evidence& evidence) {
    return per_shuffle("cards left in place", evidence);
}

std::string explain_cycles(const Observed& /*seen*/, const Evidence& evidence) {
    return per_shuffle("cycles", evidence);
}

std::string explain_parity(const Observed& /*seen*/, const Evidence& evidence) {
    return fmt::format("{:.4g}% of the shuffles are odd (fair: 50%)",
                       100 * evidence.mean.value_or(0));
}

}  // namespace

std::vector<Test> sum_tests() {
    return {
        {"rising", "Runs of the old order, as riffles leave", Test::kWholeDecks, Test::kRising,
         rising_test, explain_rising},
        {"descents", "Too many or too few steps down", Test::kWholeDecks,
         Test::kDescents | Test::kIdentities, descents_test, explain_descents},
        {"inversions", "A deck still roughly in order, even in one draw", Test::kWholeDecks,
         Test::kInversions | Test::kIdentities, inversions_test, explain_inversions},
        {"fixed-points", "Cards that stay put, or never do", Test::kWholeDecks,
         Test::kFixedPoints | Test::kIdentities, fixed_points_test, explain_fixed_points},
        {"cycles", "Too many or too few cycles", Test::kWholeDecks,
         Test::kCycles | Test::kIdentities, cycles_test, explain_cycles},
        {"parity", "A fixed number of swaps", Test::kWholeDecks, Test::kCycles | Test::kIdentities,
         parity_test, explain_parity},
    };
}

}  // namespace cardlab::bias
