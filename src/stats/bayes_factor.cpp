#include "stats/bayes_factor.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace cardlab::stats {

double log_multinomial_bayes_factor(std::span<const double> counts,
                                    std::span<const double> weights) {
    constexpr int kPriors = 11;
    const double draws = std::accumulate(counts.begin(), counts.end(), 0.0);
    const double total_weight = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<double> log_factors;
    for (int prior = 0; prior < kPriors; ++prior) {
        const double concentration = std::pow(4, prior);
        double log_factor = std::lgamma(concentration) - std::lgamma(concentration + draws);
        for (std::size_t cell = 0; cell < counts.size(); ++cell) {
            const double chance = weights[cell] / total_weight;
            log_factor += std::lgamma(concentration * chance + counts[cell]) -
                          std::lgamma(concentration * chance) - counts[cell] * std::log(chance);
        }
        log_factors.push_back(log_factor);
    }
    return log_mean(log_factors);
}

double log_mean(std::span<const double> logs) {
    const double largest = std::ranges::max(logs);
    double sum = 0;
    for (const double each : logs) sum += std::exp(each - largest);
    return largest + std::log(sum / static_cast<double>(logs.size()));
}

}  // namespace cardlab::stats
