// The null distributions of the statistics, and the sample sizes from which they are trusted.
#pragma once

#include <cstdint>
#include <vector>

#include "bias/design.hpp"
#include "bias/evidence.hpp"
#include "stats/outcomes.hpp"

namespace cardlab::bias {

constexpr std::uint64_t kFewestForChiSquare = 50;

// Tests a statistic with a chi-square null, which is trusted from `fewest` rows on. With two or
// three cards some tests reduce to parity, and get the exact binomial null.
Evidence chi_square(double statistic, double df, const Design& design, std::uint64_t rows,
                    std::uint64_t fewest);

// Like chi_square, for a Pearson-like sum, but matched to the sum's exact variance and skewness.
// `third_moment` is the third moment of the term that two independent rows add to the sum.
Evidence skewed_chi_square(double statistic, double df, double third_moment, const Design& design,
                           std::uint64_t rows, std::uint64_t fewest);

// Tests the sum, over `rows` rows, of a count that has the distribution `fair` in each row.
Evidence sum_evidence(const stats::Outcomes& fair, std::uint64_t rows, std::uint64_t sum);

// Tests the number of rows in which something happens that has `chance` in each. The p-value is
// one-sided, on the side where the count lies.
Evidence binomial_evidence(double count, std::uint64_t rows, double chance);

// The hands of one row are not independent. The variance of a sum over their pairs of cards is at
// most this factor above that of independent hands.
double design_effect(const Design& design);

// Tests the sum over all hands of a count of pairs, which has the distribution `fair` in one hand.
// The effective sample size is the number of hands divided by the design effect.
Evidence hand_sum_evidence(const stats::Outcomes& fair, const Design& design, std::uint64_t rows,
                           std::uint64_t sum);

// Log chances of each value from 0 up, in one fair shuffle of `cards` distinct cards.
std::vector<double> descent_distribution(unsigned cards);
std::vector<double> inversion_distribution(unsigned cards);
std::vector<double> fixed_point_distribution(unsigned cards);
std::vector<double> cycle_distribution(unsigned cards);

// Bayer and Diaconis's total variation distance from uniform after `riffles` riffles.
double riffle_total_variation(unsigned cards, std::uint64_t riffles);
// The mean number of rising sequences after `riffles` riffles.
double rising_after_riffles(unsigned cards, std::uint64_t riffles);

}  // namespace cardlab::bias
