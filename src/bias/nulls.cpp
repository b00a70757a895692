#include "bias/nulls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// A long double can hold 1/1024!, and a double cannot.
using Chances = std::vector<long double>;

std::vector<double> logarithms(const Chances& chances) {
    std::vector<double> logs;
    for (const long double chance : chances) logs.push_back(static_cast<double>(std::log(chance)));
    return logs;
}

// The distribution of a count that each inserted card leaves alone or raises by one. `rises(size,
// count)` is the number of places at which card number `size` raises the count.
template <class Rises>
std::vector<double> by_insertion(unsigned cards, Rises rises) {
    Chances chances(cards + 1);
    chances[0] = 1;
    for (unsigned size = 1; size <= cards; ++size) {
        for (unsigned count = size; count-- > 0;) {
            const unsigned ways = rises(size, count);
            chances[count + 1] += chances[count] * ways / size;
            chances[count] *= static_cast<long double>(size - ways) / size;
        }
    }
    return logarithms(chances);
}

// An order with r rising sequences has the probability C(2^riffles + n - r, n) / 2^(n x riffles).
double log_riffled_over_fair(unsigned cards, std::uint64_t riffles, unsigned rising) {
    const double per_packet = std::exp2(-static_cast<double>(riffles));
    double log_ratio = 0;
    for (unsigned card = 1; card <= cards; ++card) {
        log_ratio += std::log1p(std::max(-1.0, (static_cast<double>(card) - rising) * per_packet));
    }
    return log_ratio;
}

// Returns whether the evidence is complete without the chi-square approximation.
bool decide_special_cases(Evidence& evidence, double statistic, double df, const Design& design,
                          std::uint64_t rows, std::uint64_t fewest) {
    if (df <= 0) {
        evidence = skip(design.distinct() ? "too few cards" : "too few labels");
        return true;
    }
    evidence = {.statistic = statistic, .df = df};
    if (design.distinct() && !design.partial() && design.cards() <= 3 && df == 1) {
        const auto n = static_cast<double>(rows);
        const auto majority = static_cast<std::uint64_t>(
            std::llround((n + std::sqrt(std::max(0.0, statistic) * n)) / 2));
        evidence.log_p = stats::log_sign_test(std::min(majority, rows), rows);
    } else if (rows < fewest) {
        evidence.skipped = fmt::format("needs {}", counted(fewest, "shuffle"));
    }
    return evidence.log_p || evidence.skipped;
}

}  // namespace

Evidence chi_square(double statistic, double df, const Design& design, std::uint64_t rows,
                    std::uint64_t fewest) {
    Evidence evidence;
    if (!decide_special_cases(evidence, statistic, df, design, rows, fewest)) {
        evidence.log_p = stats::log_chi_square_tail(statistic, df);
    }
    return evidence;
}

Evidence skewed_chi_square(double statistic, double df, double third_moment, const Design& design,
                           std::uint64_t rows, std::uint64_t fewest) {
    Evidence evidence;
    if (decide_special_cases(evidence, statistic, df, design, rows, fewest)) return evidence;
    const auto n = static_cast<double>(rows);
    const double variance = 2 * df * (1 - 1 / n);
    const double third_cumulant = (n - 1) * (4 * third_moment + 8 * (n - 2) * df) / (n * n);
    const double scale = third_cumulant / (4 * variance);
    const double shape = variance / (2 * scale * scale);
    // The sum is discrete. Where its steps are coarse, a continuity correction of half a step keeps
    // the p-value from being too small.
    const double half_step = third_moment / df / n;
    const double excess =
        statistic - df - (half_step > 0.005 * std::sqrt(variance) ? half_step : 0);
    evidence.log_p = stats::log_chi_square_tail(shape + excess / scale, shape);
    return evidence;
}

Evidence sum_evidence(const stats::Outcomes& fair, std::uint64_t rows, std::uint64_t sum) {
    const auto [mean, variance] = stats::moments_of(fair);
    const double seen = static_cast<double>(sum) / static_cast<double>(rows);
    return {.statistic = (seen - mean) / std::sqrt(variance / static_cast<double>(rows)),
            .log_p = stats::log_sum_test(fair, rows, sum),
            .mean = seen,
            .expected = mean};
}

Evidence binomial_evidence(double count, std::uint64_t rows, double chance) {
    const auto trials = static_cast<double>(rows);
    const auto tail_of =
        count < trials * chance ? stats::log_binomial_lower : stats::log_binomial_upper;
    return {.statistic = count,
            .log_p = tail_of(static_cast<std::uint64_t>(count), rows, chance),
            .mean = count / trials,
            .expected = chance};
}

double design_effect(const Design& design) {
    if (design.hands_in_row() == 1) return 1;
    const double held = design.hand_size();
    const double others = design.cards() - held;
    const double correlation = held * (held - 1) / (others * (others - 1));
    return 1 + (design.hands_in_row() - 1) * correlation;
}

Evidence hand_sum_evidence(const stats::Outcomes& fair, const Design& design, std::uint64_t rows,
                           std::uint64_t sum) {
    const double hands = static_cast<double>(rows) * design.hands_in_row();
    const double independent = std::max(1.0, std::floor(hands / design_effect(design)));
    const double mean = static_cast<double>(sum) / hands;
    const double scaled = static_cast<double>(sum) * (independent / hands);
    const double toward_fair =
        mean > stats::moments_of(fair).mean ? std::floor(scaled) : std::ceil(scaled);
    Evidence evidence = sum_evidence(fair, static_cast<std::uint64_t>(independent),
                                     static_cast<std::uint64_t>(toward_fair));
    evidence.mean = mean;
    return evidence;
}

std::vector<double> descent_distribution(unsigned cards) {
    return by_insertion(cards,
                        [](unsigned size, unsigned descents) { return size - 1 - descents; });
}

std::vector<double> cycle_distribution(unsigned cards) {
    return by_insertion(cards, [](unsigned /*size*/, unsigned /*cycles*/) { return 1U; });
}

std::vector<double> inversion_distribution(unsigned cards) {
    Chances chances = {1};
    for (unsigned size = 2; size <= cards; ++size) {
        Chances more(chances.size() + size - 1);
        for (std::size_t count = 0; count < chances.size(); ++count) {
            for (unsigned added = 0; added < size; ++added) {
                more[count + added] += chances[count] / size;
            }
        }
        chances = std::move(more);
    }
    return logarithms(chances);
}

std::vector<double> fixed_point_distribution(unsigned cards) {
    // k fixed points and a derangement of the rest: (1/k!) x the sum of (-1)^j/j! up to cards-k.
    Chances inverse_factorial = {1};
    Chances deranged = {1};
    for (unsigned size = 1; size <= cards; ++size) {
        inverse_factorial.push_back(inverse_factorial.back() / size);
        deranged.push_back(deranged.back() + (size % 2 == 0 ? 1 : -1) * inverse_factorial.back());
    }
    Chances chances;
    for (unsigned fixed = 0; fixed <= cards; ++fixed) {
        chances.push_back(inverse_factorial[fixed] * deranged[cards - fixed]);
    }
    return logarithms(chances);
}

// Sums the probability missing from the orders that are less likely than under a fair shuffle.
double riffle_total_variation(unsigned cards, std::uint64_t riffles) {
    const std::vector<double> log_chances = descent_distribution(cards);
    double distance = 0;
    for (unsigned rising = 1; rising <= cards; ++rising) {
        const double log_ratio = log_riffled_over_fair(cards, riffles, rising);
        if (log_ratio < 0) distance -= std::exp(log_chances[rising - 1]) * std::expm1(log_ratio);
    }
    return std::min(distance, 1.0);
}

double rising_after_riffles(unsigned cards, std::uint64_t riffles) {
    const std::vector<double> log_chances = descent_distribution(cards);
    double mean = 0;
    for (unsigned rising = 1; rising <= cards; ++rising) {
        mean += rising *
                std::exp(log_chances[rising - 1] + log_riffled_over_fair(cards, riffles, rising));
    }
    return mean;
}

}  // namespace cardlab::bias
