#pragma once

#include <span>

namespace cardlab::stats {

// The log Bayes factor against counts being multinomial with chances in proportion to `weights`.
// The alternative is an even mixture of Dirichlet priors around those chances, from loose to tight.
//
// The factor's mean is 1 under the null, for any number of counts. So by Markov's inequality its
// inverse is a valid p-value, and so is the inverse of a mean of several factors.
double log_multinomial_bayes_factor(std::span<const double> counts,
                                    std::span<const double> weights);

// The logarithm of the mean of numbers that are given as logarithms.
double log_mean(std::span<const double> logs);

}  // namespace cardlab::stats
