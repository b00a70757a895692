// The tests of which card lies at which place.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "bias/bins.hpp"
#include "bias/findings.hpp"
#include "bias/observed.hpp"
#include "bias/parts.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

double pearson(const Cells& cells) {
    return ((cells.observed - cells.expected).square() / cells.expected).sum();
}

// Bins hold many cards of each row, so the sum needs no correction for skew once they are filled.
Evidence binned_position_test(const Observed& seen) {
    constexpr double kFewestInCell = 10;
    const Cells cells = position_cells(seen.design, seen.counts);
    const Cells totals = {cells.observed.colwise().sum(), cells.expected.colwise().sum()};
    const double sum = std::max(0.0, pearson(cells) - pearson(totals));
    const double rows_to_fill = std::ceil(kFewestInCell * seen.rows / cells.expected.minCoeff());
    return chi_square(
        (seen.n - 1) / seen.n * sum,
        static_cast<double>((cells.observed.rows() - 1) * (cells.observed.cols() - 1)), seen.design,
        seen.counts.rows,
        std::max(seen.design.big() ? 1 : seen.fewest_rows(),
                 static_cast<std::uint64_t>(rows_to_fill)));
}

Evidence smooth_test(const Observed& seen) {
    const Design identities = seen.design.with_identities();
    const Eigen::Index cards = seen.design.cards();
    const Eigen::Index waves = std::min<Eigen::Index>(4, cards - 1);
    const Eigen::MatrixXd basis =
        Eigen::MatrixXd::NullaryExpr(waves, cards, [&](Eigen::Index wave, Eigen::Index at) {
            return std::sqrt(2 / seen.n) *
                   std::cos(std::numbers::pi * static_cast<double>((wave + 1) * (2 * at + 1)) /
                            (2 * seen.n));
        });
    const Eigen::MatrixXd z = (by_card(seen.counts.positions, identities) - seen.rows / seen.n) /
                              std::sqrt(seen.rows / (seen.n - 1));
    // A blocked product would add in an order that depends on the machine's caches.
    const Eigen::MatrixXd half = basis.lazyProduct(z);
    return Observed{identities, seen.counts, seen.tally}.plain_chi_square(
        half.lazyProduct(basis.transpose()).squaredNorm(), static_cast<double>(waves * waves));
}

std::string explain_frequency(const Observed& seen, const Evidence& /*evidence*/) {
    return describe_worst_cells(
        frequency_cells(seen.design, seen.counts), 3,
        [&](Eigen::Index, Eigen::Index label) { return seen.card_name(label) + " is dealt"; });
}

template <int kMostNamed>
std::string explain_places(const Observed& seen, const Evidence& /*evidence*/) {
    return describe_worst_cells(
        position_cells(seen.design, seen.counts), kMostNamed, [&](unsigned place, unsigned label) {
            return fmt::format("card {} is {}", label_bin_name(seen.design, label),
                               place_bin_name(seen.design, place));
        });
}

std::string explain_smooth(const Observed& /*seen*/, const Evidence& /*evidence*/) {
    return "whole stretches of the deck favor whole stretches of places";
}

}  // namespace

Evidence frequency_test(const Observed& seen) {
    const double shown = seen.places / seen.n;
    const double third_moment =
        std::pow(1 - 2 * shown, 2) / (shown * (1 - shown)) * seen.copies.inverse().sum();
    return skewed_chi_square(
        (seen.n - 1) / (seen.n - seen.places) * pearson(frequency_cells(seen.design, seen.counts)),
        seen.labels - 1, third_moment, seen.design, seen.counts.rows, seen.fewest_rows());
}

Evidence position_test(const Observed& seen) {
    if (seen.design.big() || !place_bins(seen.design).are_single())
        return binned_position_test(seen);
    double sum = pearson(position_cells(seen.design, seen.counts));
    if (seen.design.partial()) sum -= pearson(frequency_cells(seen.design, seen.counts));
    const double third_moment =
        (seen.n - 1) * (seen.n - 1) * (seen.places - 1) * seen.copies.inverse().sum() / seen.n;
    const bool holds_from_two =
        seen.design.distinct() && !seen.design.partial() && seen.n > Observed::kTinyDeck;
    return skewed_chi_square((seen.n - 1) / seen.n * sum, (seen.places - 1) * (seen.labels - 1),
                             third_moment, seen.design, seen.counts.rows,
                             holds_from_two ? 2 : seen.fewest_rows());
}

Evidence worst_cell_test(const Observed& seen) {
    if (seen.labels < 2) return skip("too few labels");
    const Cells cells = position_cells(seen.design, seen.counts);
    // Labels with equally many copies share a null, so only their extreme counts need a p-value.
    std::map<double, std::pair<double, double>> extremes;
    for (Eigen::Index label = 0; label < seen.copies.size(); ++label) {
        auto& [least, most] = extremes.try_emplace(seen.copies(label), seen.rows, 0).first->second;
        least = std::min(least, cells.observed.col(label).minCoeff());
        most = std::max(most, cells.observed.col(label).maxCoeff());
    }
    Evidence worst = {.log_p = 1};
    for (const auto& [copies, range] : extremes) {
        for (const double count : {range.first, range.second}) {
            const Evidence cell = binomial_evidence(count, seen.counts.rows, copies / seen.n);
            if (cell.log_p < worst.log_p) worst = cell;
        }
    }
    return with_bonferroni(worst, 2 * seen.n * seen.labels);
}

std::vector<Test> position_tests() {
    return {
        {"frequency", "A card that is dealt too often (partial deals only)", Test::kPartialDeals,
         Test::kPositions, frequency_test, explain_frequency, Test::kNever},
        {"position", "Cards that favor places", Test::kAnyDeals, Test::kPositions, position_test,
         explain_places<3>},
        {"worst-cell", "One card that favors one place", Test::kWholeDecks,
         Test::kPositions | Test::kEveryCell, worst_cell_test, explain_places<1>},
        {"smooth", "A broad drift of cards through the deck", Test::kWholeDecks,
         Test::kPositions | Test::kEveryCell | Test::kIdentities, smooth_test, explain_smooth},
    };
}

}  // namespace cardlab::bias
