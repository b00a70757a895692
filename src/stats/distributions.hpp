// Tail probabilities as natural logarithms, which stay right where the probability underflows.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace cardlab::stats {

// The logarithms of n! and of the binomial coefficient.
double log_factorial(double n);
double log_choose(double n, double k);

// P(chi2(df) > x), and P(chi2(df) < x) for x > 0.
double log_chi_square_tail(double x, double df);
double log_chi_square_lower(double x, double df);

// P(|Z| > |z|).
double log_normal_two_sided(double z);

// P(|T| > |t|), for Student's t with `df` degrees of freedom.
double log_student_two_sided(double t, double df);

// P(X >= k) and P(X <= k) for X binomial(n, p).
double log_binomial_upper(std::uint64_t k, std::uint64_t n, double p);
double log_binomial_lower(std::uint64_t k, std::uint64_t n, double p);

// Twice the smaller tail of k heads in n fair tosses, at most 1.
double log_sign_test(std::uint64_t k, std::uint64_t n);

// P(X >= k) for X Poisson with mean exp(log_mean).
double log_poisson_upper(std::uint64_t k, double log_mean);
// Twice the smaller tail, at most 1.
double log_poisson_two_sided(std::uint64_t k, double mean);

// P(X >= k) for X the number of successes in independent trials with these probabilities (Poisson
// binomial). The result is not a logarithm.
double successes_upper(std::uint64_t k, std::span<const double> chances);

// The z with P(|Z| < z) = confidence.
double two_sided_z(double confidence);
// As two_sided_z, for Student's t with `df` degrees of freedom.
double two_sided_t(double confidence, double df);

// The noncentrality at which a chi-square test at level `alpha` rejects with chance `power`.
double detectable_noncentrality(double df, double alpha, double power);

// Holm's step-down adjustment, in the order given.
std::vector<double> holm(std::span<const double> log_p);

}  // namespace cardlab::stats
