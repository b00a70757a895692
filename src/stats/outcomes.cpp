#include "stats/outcomes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "stats/distributions.hpp"
#include "stats/sum_test.hpp"

namespace cardlab::stats {
namespace {

// The limits of exact convolution, whose time grows with the square of both.
constexpr std::uint64_t kLargestConvolvedValue = 2000;
constexpr double kLargestConvolvedVariance = 1e4;

constexpr double kLogOfZero = -std::numeric_limits<double>::infinity();

// The exponentially tilted distribution, with value v weighted by exp(slope * v).
struct TiltedMoments : MeanAndVariance {
    double log_total = 0;
};

TiltedMoments tilted_moments(const Outcomes& outcomes, double slope) {
    const auto log_weight = [&](const Outcome& outcome) {
        return outcome.log_chance + slope * static_cast<double>(outcome.value);
    };
    const Outcome& peak = *std::ranges::max_element(outcomes, {}, log_weight);
    double total = 0;
    double offsets = 0;
    double squares = 0;
    for (const Outcome& outcome : outcomes) {
        const double weight = std::exp(log_weight(outcome) - log_weight(peak));
        const double offset = static_cast<double>(outcome.value) - static_cast<double>(peak.value);
        total += weight;
        offsets += weight * offset;
        squares += weight * offset * offset;
    }
    const double shift = offsets / total;
    return {{static_cast<double>(peak.value) + shift, squares / total - shift * shift},
            log_weight(peak) + std::log(total)};
}

double saddlepoint(const Outcomes& outcomes, double mean) {
    double low = -64;
    double high = 64;
    for (int step = 0; step < 64; ++step) {
        const double middle = (low + high) / 2;
        (tilted_moments(outcomes, middle).mean < mean ? low : high) = middle;
    }
    return low;
}

std::vector<double> log_chances_by_value(const Outcomes& outcomes, std::uint64_t largest) {
    std::vector<double> logs(largest + 1, kLogOfZero);
    for (const auto& [value, log_chance] : outcomes) {
        const double larger = std::max(logs[value], log_chance);
        logs[value] = larger + std::log1p(std::exp(std::min(logs[value], log_chance) - larger));
    }
    return logs;
}

}  // namespace

MeanAndVariance moments_of(const Outcomes& outcomes) {
    const TiltedMoments plain = tilted_moments(outcomes, 0);
    return {plain.mean, plain.variance};
}

Outcomes hypergeometric(unsigned cards, unsigned marked, unsigned drawn) {
    Outcomes outcomes;
    double log_weight = 0;
    for (unsigned hits = std::max(marked + drawn, cards) - cards;; ++hits) {
        outcomes.push_back({hits, log_weight});
        if (hits == std::min(marked, drawn)) break;
        log_weight += std::log(static_cast<double>(marked - hits) * (drawn - hits) / (hits + 1) /
                               (cards + hits + 1 - marked - drawn));
    }
    const double log_total = tilted_moments(outcomes, 0).log_total;
    for (Outcome& outcome : outcomes) outcome.log_chance -= log_total;
    return outcomes;
}

double log_sum_test(const Outcomes& outcomes, std::uint64_t terms, std::uint64_t sum) {
    const auto n = static_cast<double>(terms);
    const double excess = static_cast<double>(sum) - n * moments_of(outcomes).mean;
    // Continuity correction: the tail of a whole number begins half a step before it.
    const double edge = static_cast<double>(sum) - std::copysign(0.5, excess);
    const double slope = saddlepoint(outcomes, edge / n);
    const TiltedMoments at_edge = tilted_moments(outcomes, slope);
    const std::uint64_t largest = std::ranges::max(outcomes, {}, &Outcome::value).value;
    if (largest <= kLargestConvolvedValue && n * at_edge.variance <= kLargestConvolvedVariance) {
        return log_exact_sum_test(log_chances_by_value(outcomes, largest), terms, sum);
    }
    if (std::abs(excess) <= 0.5) return 0;

    // Barndorff-Nielsen's r*, for a lattice. Near the mean its correction is all rounding error.
    const double root = std::sqrt(std::max(0.0, 2 * (slope * edge - n * at_edge.log_total)));
    const double wald = 2 * std::sinh(std::abs(slope) / 2) * std::sqrt(n * at_edge.variance);
    const double correction = root > 0.1 && wald > 0 ? std::log(wald / root) / root : 0;
    return log_normal_two_sided(std::max(0.0, root + correction));
}

}  // namespace cardlab::stats
