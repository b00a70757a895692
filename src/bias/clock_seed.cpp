#include "bias/clock_seed.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "bias/findings.hpp"
#include "bias/observed.hpp"
#include "bias/row_to_row.hpp"
#include "stats/bayes_factor.hpp"

namespace cardlab::bias {

// Cards that favor a place make its steps uneven too. But in independent rows the steps are never
// less even than the cards, so only the evidence beyond that of the cards counts.
StepTable::StepTable(const Design& design, const CardSteps& counts)
    : design_(design),
      steps_(matrix_of(counts.steps, step_bins(design).count)),
      bin_sizes_(in_bins(Matrix::Ones(design.cards(), 1), step_bins(design))) {
    const Matrix cards = matrix_of(counts.cards, steps_.cols());
    for (Eigen::Index place = 0; place < steps_.rows(); ++place)
        log_factors_.push_back(log_factor(steps_, place) - std::max(0.0, log_factor(cards, place)));
    worst_ = std::ranges::max_element(log_factors_) - log_factors_.begin();
}

double StepTable::log_factor(const Matrix& counts, Eigen::Index place,
                             Eigen::Index first_bin) const {
    const auto bins = static_cast<std::size_t>(counts.cols() - first_bin);
    return stats::log_multinomial_bayes_factor({&counts(place, first_bin), bins},
                                               {&bin_sizes_(first_bin), bins});
}

Evidence StepTable::evidence() const {
    const double log_factor = stats::log_mean(log_factors_);
    return {.statistic = log_factor, .log_p = std::min(0.0, -log_factor)};
}

std::string StepTable::finding() const {
    const unsigned place = watched_places(design_)[static_cast<std::size_t>(worst_)];
    const Bins bins = step_bins(design_);
    const Cells cells = {steps_.row(worst_), bin_sizes_.transpose() * rows() / bins.items};
    const auto name_step = [&](unsigned bin) -> std::string {
        const unsigned first = bins.first(bin);
        if (bins.size(bin) > 1)
            return fmt::format("moves on by {} to {}", first, bins.first(bin + 1) - 1);
        return first == 0 ? "stays" : fmt::format("moves on by {}", first);
    };
    const auto describe_step = [&](unsigned /*row*/, unsigned bin) {
        return fmt::format("{} in {} (fair: {:.1f})", name_step(bin),
                           counted(static_cast<std::uint64_t>(cells.observed(bin)), "row"),
                           cells.expected(bin));
    };
    return fmt::format("from one row to the next, the card {} {}",
                       place == 0 ? "on top" : fmt::format("at place {}", place),
                       describe_largest(deviances(cells), 2, describe_step));
}

bool StepTable::looks_like_clock() const {
    constexpr double kShareOfStuckCard = 0.99;
    constexpr double kDecisiveLogFactor = 14;  // about a million to one
    if (steps_(worst_, 0) >= kShareOfStuckCard * rows()) return true;
    for (Eigen::Index place = 0; place < steps_.rows(); ++place) {
        const double beyond_cards = log_factors_[static_cast<std::size_t>(place)];
        if (beyond_cards > 0 && log_factor(steps_, place, 1) > kDecisiveLogFactor) return true;
    }
    return false;
}

double StepTable::excess_stays() const {
    return steps_(worst_, 0) - rows() * bin_sizes_(0) / design_.cards();
}

// The log factor per row estimates the mutual information of consecutive rows. A change of deck
// explains more than log 4 only if each deck has under a quarter of the cards.
bool StepTable::rules_out_deck_change() const {
    return rows() > 0 && log_factors_[static_cast<std::size_t>(worst_)] > rows() * std::log(4);
}

namespace {

Evidence clock_seed_test(const Observed& seen) {
    if (!seen.tally.card_steps) return skip(kDeckWasUnknown);
    const StepTable table(seen.design, *seen.tally.card_steps);
    return table.rows() == 0 ? skip("needs 2 shuffles in a row") : table.evidence();
}

std::string explain_clock_seed(const Observed& seen, const Evidence& /*evidence*/) {
    return StepTable(seen.design, *seen.tally.card_steps).finding();
}

std::optional<std::string> obstacle_to_steps(const Design& design) {
    if (design.hands > 0) return "the hands are sorted";
    if (design.labels.size() < 2) return "too few labels";
    return std::nullopt;
}

}  // namespace

std::vector<Test> clock_tests() {
    return {{"clock-seed", "A generator that is seeded from the clock for each deal (logs only)",
             Test::kAnyDeals, Test::kCardSteps, clock_seed_test, explain_clock_seed, Test::kNever,
             obstacle_to_steps}};
}

}  // namespace cardlab::bias
