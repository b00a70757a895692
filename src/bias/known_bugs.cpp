#include "bias/known_bugs.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "bias/bug_models.hpp"
#include "bias/clock_seed.hpp"
#include "bias/hand_repeats.hpp"
#include "bias/repeats.hpp"

namespace cardlab::bias {
namespace {

// Bins are coarse enough that a sampled model has little noise of its own.
Bins coarse_bins(Eigen::Index cards) {
    return {static_cast<unsigned>(cards), std::min(static_cast<unsigned>(cards), 16U)};
}

// The sums by [bin of cards][bin of places].
Matrix coarsened(const Matrix& cells) {
    const Bins bins = coarse_bins(cells.cols());
    return in_bins(in_bins(cells, bins).transpose(), bins);
}

// How the counts and a model deviate from fair, in standard deviations of each coarse cell.
struct Deviations {
    Matrix of_counts;
    Matrix of_model;
    double strength = of_model.square().sum();
    double slope = (of_counts * of_model).sum() / strength;  // 1 where the model is right

    static Deviations of(const Cells& cells, const Matrix& coarse_chances, double rows) {
        const Matrix fair = coarsened(cells.expected);
        return {(coarsened(cells.observed) - fair) / fair.sqrt(),
                (coarse_chances * rows - fair) / fair.sqrt()};
    }

    // Whether the model, at this scale, leaves only noise and at most `share` of its own strength.
    bool leave_little(double scale, double share) const {
        const auto df = static_cast<double>((of_model.rows() - 1) * (of_model.cols() - 1));
        return (of_counts - scale * of_model).square().sum() <
               df + 4 * std::sqrt(2 * df) + share * scale * scale * strength;
    }
};

// Whether the counts deviate from fair in the model's direction and by the model's amount, with a
// small residual.
bool fits(const Cells& cells, const Matrix& chances, double rows) {
    const Deviations deviations = Deviations::of(cells, coarsened(chances), rows);
    const double noise = 1 / std::sqrt(deviations.strength);
    // Bins cannot tell a card that stays at its place from one that stays near it, so the diagonal
    // is checked separately.
    const double stays = chances.matrix().trace() * rows;
    if (cells.observed.matrix().trace() > 1.5 * stays + 4 * std::sqrt(stays)) return false;
    return deviations.slope > 5 * noise && std::abs(deviations.slope - 1) < 0.15 + 3 * noise &&
           deviations.leave_little(1, 0.1);
}

// Different faults can move single cards alike, and yet leave more or less of the deck's order.
bool has_rising_sequences(double mean, const Evidence* test, const Observed& seen) {
    const double noise = std::sqrt(seen.n / 12 / seen.rows);
    return test == nullptr || !test->mean ||
           std::abs(*test->mean - mean) < 0.03 * seen.n + 4 * noise;
}

// Whether `riffles` riffles explain the position counts. The number may be off by one, which
// doubles or halves the pattern, and hands riffle only roughly as the model does.
bool places_allow_riffles(const Observed& seen, unsigned riffles) {
    const Eigen::MatrixXd riffle = one_riffle_model(seen.design.cards());
    const Bins bins = coarse_bins(riffle.rows());
    Eigen::MatrixXd chances = in_bins(riffle, bins);
    for (unsigned done = 1; done < riffles; ++done) chances = chances.lazyProduct(riffle).eval();
    const Deviations deviations = Deviations::of(position_cells(seen.design, seen.counts),
                                                 in_bins(chances.transpose(), bins), seen.rows);
    return deviations.leave_little(std::clamp(deviations.slope, 0.5, 2.0), 1);
}

// The number of riffles whose mean number of rising sequences is closest to `rising`.
unsigned riffles_for(unsigned cards, double rising) {
    const auto error = [&](unsigned riffles) {
        return std::abs(rising_after_riffles(cards, riffles) - rising);
    };
    unsigned riffles = 1;
    while (riffles < 30 && error(riffles + 1) < error(riffles)) ++riffles;
    return riffles;
}

// Faults other than riffles leave few rising sequences too. But k riffles also lower the inversions
// by one part in 2^k, and the descents likewise, unless a hand drops the cards in clumps.
bool falls_short_as_after(unsigned riffles, const Evidence* test) {
    if (test == nullptr || !test->mean || test->statistic == 0) return false;
    const double predicted = *test->expected / std::exp2(riffles);
    const double short_by = *test->expected - *test->mean;
    const double noise = 3 * std::abs(short_by / *test->statistic);
    return short_by > predicted / 1.6 - noise && short_by < predicted * 1.6 + noise;
}

// Estimates the seeds from the equal deals. A dealer that favors some cards or kinds of hand
// repeats deals too, so there must be far more of them than that explains. One deal that keeps
// coming is no sign of few seeds either.
std::optional<double> seeds_behind_hands(const Observed& seen) {
    constexpr double kLeastExcess = 20;
    if (seen.counts.positions.empty()) return std::nullopt;
    const EqualDeals& equal = *seen.tally.equal_deals;
    const auto pairs = static_cast<double>(equal.pairs);
    const double seeds = pairs_among(equal.compared) / pairs;
    const Cells dealt = frequency_cells(seen.design, seen.counts);
    const double unevenness =
        (dealt.observed.square() / dealt.expected).sum() / dealt.expected.sum();
    const double explained = chance_of_equal_deals(seen.design) * std::pow(unevenness, seen.places);
    const bool is_one_deal = equal.most > 3 && 2 * pairs_among(equal.most) > pairs;
    if (kLeastExcess * explained * seeds > 1 || is_one_deal) return std::nullopt;
    return seeds;
}

std::optional<std::string> name_clock_seed(const Observed& seen) {
    const StepTable steps(seen.design, *seen.tally.card_steps);
    const std::optional<EqualDeals>& equal = seen.tally.equal_deals;
    // Deals within one tick of the clock are equal, and then those explain the cards that stay.
    const auto equal_pairs = static_cast<double>(equal ? equal->pairs : seen.tally.repeats.pairs);
    const bool comes_in_runs =
        steps.excess_stays() > 0 && 2 * equal_pairs > steps.excess_stays() && seen.places > 2;
    if (!steps.looks_like_clock() && !comes_in_runs) return std::nullopt;
    return fmt::format(
        "a generator that is seeded anew for each deal, from the clock or a counter{}: seed it "
        "once, from the system, and use it for every deal",
        steps.looks_like_clock() ? "" : ", unless rows were logged twice");
}

std::string too_few_seeds(double seeds) {
    return fmt::format(
        "too few seeds, about 2^{:.0f}, unless rows were logged twice: seed a generator of at "
        "least 128 bits once, from the system and not the clock",
        std::log2(seeds));
}

}  // namespace

std::optional<std::string> name_known_bug(const Observed& seen, std::span<const TestResult> tests) {
    const Design& design = seen.design;
    const auto evidence_of = [&](std::string_view name, bool only_if_rejected) -> const Evidence* {
        const auto test = std::ranges::find(tests, name, &TestResult::name);
        return test != tests.end() && (test->rejected || !only_if_rejected) ? &test->evidence
                                                                            : nullptr;
    };
    const auto rejected = [&](std::string_view name) { return evidence_of(name, true); };
    if (rejected("clock-seed") != nullptr) {
        if (std::optional<std::string> bug = name_clock_seed(seen)) return bug;
    }
    const bool has_order = design.distinct() && !design.partial() && design.hands == 0 &&
                           !design.unordered && seen.n >= 3;
    if (has_order && seen.counts.cycles == seen.counts.rows && seen.rows * std::log(seen.n) > 10) {
        return "Sattolo's shuffle, an off-by-one in Fisher-Yates: let the swap pick the place "
               "itself too";
    }
    const bool has_cells = has_order && !design.big() && !seen.counts.positions.empty();
    if (has_cells) {
        const Cells cells = position_cells(design, seen.counts);
        const auto fit_with = [&](const SampledModel& model) {
            return fits(cells, model.chances, seen.rows) &&
                   has_rising_sequences(model.rising_sequences, evidence_of("rising", false), seen);
        };
        // The faulty swaps leave about as many rising sequences as a fair shuffle does.
        const auto fit = [&](const Matrix& chances) {
            return fit_with({chances, (seen.n + 1) / 2});
        };
        if (std::ranges::any_of(naive_swap_models(design.cards()), fit)) {
            return "the naive swap, of each place with any place: swap only with a place that is "
                   "not yet settled, as Fisher-Yates does";
        }
        if (std::ranges::any_of(rounded_index_models(design.cards()), fit)) {
            return "Fisher-Yates with round for floor, which picks the first and last place half "
                   "as often: take the floor of the random number times the count of places";
        }
        if (std::ranges::any_of(random_comparator_models(design.cards()), fit_with)) {
            return "a sort with a random comparator: use Fisher-Yates, or draw one random key for "
                   "each card and sort by that";
        }
    }
    const Evidence* const rising = rejected("rising");
    if (has_cells && rising != nullptr && rising->mean > 1.5 && rising->mean < rising->expected) {
        const unsigned riffles = riffles_for(design.cards(), *rising->mean);
        const auto agrees = [&](std::string_view name) {
            return falls_short_as_after(riffles, evidence_of(name, false));
        };
        // A mere cut leaves one descent.
        const bool is_by_hand = rising->mean < seen.n / 4 &&
                                static_cast<double>(seen.counts.descents) > seen.rows * seen.n / 10;
        if (agrees("inversions") && (agrees("descents") || is_by_hand) &&
            places_allow_riffles(seen, riffles)) {
            return fmt::format(
                "too few riffles, about {}: riffle more, since from {:.0f} on each "
                "halves what is left of the order",
                riffles, std::floor(1.5 * std::log2(seen.n)));
        }
    }
    // A shuffle that hardly moves the cards also repeats decks, though it has enough seeds.
    const bool is_well_mixed =
        rising == nullptr || std::abs(*rising->mean - *rising->expected) < std::sqrt(seen.n) / 3;
    if (rejected("repeats") != nullptr && is_well_mixed) {
        const Repeats& repeats = seen.tally.repeats;
        return too_few_seeds(pairs_among(repeats.decks) / static_cast<double>(repeats.pairs));
    }
    if (rejected("hand-repeats") != nullptr) {
        if (const std::optional<double> seeds = seeds_behind_hands(seen))
            return too_few_seeds(*seeds);
    }
    return std::nullopt;
}

}  // namespace cardlab::bias
