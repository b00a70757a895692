// The tests of how two cards lie to each other: side by side, or one above the other.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bias/findings.hpp"
#include "bias/observed.hpp"

namespace cardlab::bias {
namespace {

// The statistic for cells that have a mirror image: a-then-b and b-then-a, or gaps d and n-d.
double mirrored_sum(const Matrix& excess, const Matrix& mirror, const Matrix& expected,
                    double cards) {
    const Matrix terms =
        ((excess + mirror).square() + (cards - 2) / cards * (excess - mirror).square()) /
        (4 * expected);
    return (expected > 0).select(terms, 0).sum();
}

Evidence gap_test(const Observed& seen) {
    const Design identities = seen.design.with_identities();
    const Cells cells = gap_cells(identities, seen.counts);
    const Matrix excess = cells.observed - cells.expected;
    return Observed{identities, seen.counts, seen.tally}.plain_chi_square(
        mirrored_sum(excess, excess.reverse(), cells.expected, seen.n), seen.n - 2);
}

double drift(const Observed& seen, const Matrix& leads) {
    return (leads.rowwise().sum().square() / seen.copies).sum() / (seen.rows * seen.n);
}

Evidence mean_position_test(const Observed& seen) {
    return seen.plain_chi_square(
        3 * drift(seen, order_leads(seen.design, seen.counts)) / (seen.n + 1), seen.labels - 1);
}

Evidence pair_order_test(const Observed& seen) {
    const Matrix leads = order_leads(seen.design, seen.counts);
    const Matrix pairs = seen.copies.matrix() * seen.copies.matrix().transpose();
    const double total = (leads.square() / pairs).sum() / (2 * seen.rows);
    // With copies, a single row's sum has a variance of its own, which grows with the labels.
    const std::uint64_t needed = std::max<std::uint64_t>(
        seen.fewest_rows(), seen.design.distinct() ? 0 : 25 * seen.design.labels.size());
    return chi_square(std::max(0.0, 3 * (total - drift(seen, leads))),
                      (seen.labels - 1) * (seen.labels - 2) / 2, seen.design, seen.counts.rows,
                      needed);
}

std::string explain_successor(const Observed& seen, const Evidence& /*evidence*/) {
    return describe_worst_cells(successor_cells(seen.design, seen.counts), 2,
                                [&](Eigen::Index a, Eigen::Index b) {
                                    return seen.card_name(b) + " follows " + seen.card_name(a);
                                });
}

std::string explain_gap(const Observed& seen, const Evidence& /*evidence*/) {
    return describe_worst_cells(
        gap_cells(seen.design, seen.counts), 2, [](Eigen::Index, Eigen::Index gap) {
            return fmt::format("the next card is {} further on in the unshuffled deck", gap + 1);
        });
}

std::string explain_mean_position(const Observed& seen, const Evidence& /*evidence*/) {
    const Matrix leads = order_leads(seen.design, seen.counts) / seen.rows;
    const Matrix rise = leads.rowwise().sum() / (2 * seen.copies);
    return describe_largest(rise.abs(), 2, [&](Eigen::Index card, Eigen::Index) {
        return fmt::format("{} lies {:.3g} places too {} on average", seen.card_name(card),
                           std::abs(rise(card)), rise(card) > 0 ? "high" : "low");
    });
}

std::string explain_pair_order(const Observed& seen, const Evidence& /*evidence*/) {
    const Matrix leads = order_leads(seen.design, seen.counts) / seen.rows;
    const Matrix lead = leads / (seen.copies.matrix() * seen.copies.matrix().transpose()).array();
    return describe_largest(lead, 2, [&](Eigen::Index a, Eigen::Index b) {
        return fmt::format("{} lies above {} {:.2f}% of the time (fair: 50%)", seen.card_name(a),
                           seen.card_name(b), 50 + 50 * lead(a, b));
    });
}

}  // namespace

Evidence successor_test(const Observed& seen) {
    const Cells cells = successor_cells(seen.design, seen.counts);
    const Matrix excess = cells.observed - cells.expected;
    const double df = seen.labels * seen.labels - 3 * seen.labels + 1 +
                      static_cast<double>((seen.copies > 1).count());
    std::uint64_t needed = seen.fewest_rows();
    if (!seen.design.distinct() && df > 0) {
        // With few cells, a rare pair's count stays Poisson rather than normal for many rows.
        const double rarest =
            (cells.expected > 0).select(cells.expected, seen.rows * seen.n).minCoeff() / seen.rows;
        needed =
            std::max(needed, static_cast<std::uint64_t>(std::ceil(200 / (rarest * std::sqrt(df)))));
    }
    return chi_square(mirrored_sum(excess, excess.transpose(), cells.expected, seen.n), df,
                      seen.design, seen.counts.rows, needed);
}

std::vector<Test> pair_tests() {
    return {
        {"successor", "Neighbors that stay together", Test::kWholeDecks, Test::kSuccessors,
         successor_test, explain_successor},
        {"gap", "A favorite stride from one card to the next", Test::kWholeDecks,
         Test::kSuccessors | Test::kIdentities, gap_test, explain_gap},
        {"mean-position", "Cards that lie high or low on average", Test::kWholeDecks, Test::kBefore,
         mean_position_test, explain_mean_position},
        {"pair-order", "Two cards that keep their order", Test::kWholeDecks, Test::kBefore,
         pair_order_test, explain_pair_order},
    };
}

}  // namespace cardlab::bias
