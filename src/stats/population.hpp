// Fits a normal distribution to a quantity that varies among people, and that each person's data
// tell only roughly.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "stats/intervals.hpp"

namespace cardlab::stats {

// A person's likelihood at evenly spaced values over a range, up to a constant factor. Beyond the
// range it is taken to stay level.
using LikelihoodTable = std::vector<double>;

LikelihoodTable tabulate_likelihood(const std::function<double(double)>& log_likelihood,
                                    Interval range);

struct Population {
    double mean = 0;
    double sd = 0;
    // By person.
    std::vector<double> means_without = {};  // the mean if that person is left out
    std::vector<double> estimates = {};      // the person's expected value, given the population
};

// Maximizes the product over people of their likelihoods, each integrated over the normal.
Population fit_population(std::span<const LikelihoodTable> people, Interval range);

}  // namespace cardlab::stats
