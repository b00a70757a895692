#include "stats/population.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "stats/likelihood.hpp"

namespace cardlab::stats {
namespace {

// A log-likelihood is smooth, so it is computed at wide steps and interpolated at narrow ones. The
// narrow steps let a plain sum integrate even the sharp likelihood of a person with many games.
constexpr double kComputedStep = 0.125;
constexpr std::size_t kStepsInComputed = 8;
constexpr double kLargestSd = 5;

// The cubic through four values at -1, 0, 1 and 2.
double cubic_through(std::span<const double> y, double x) {
    return (y[3] * (x + 1) - y[0] * (x - 2)) * x * (x - 1) / 6 +
           (y[1] * (x - 1) - y[2] * x) * (x + 1) * (x - 2) / 2;
}

// A normal distribution on the values of a table. The tails beyond the range fall on its ends.
class Prior {
public:
    Prior(Interval range, std::size_t values, double mean, double sd)
        : low_(range.low), step_((range.high - range.low) / static_cast<double>(values - 1)) {
        constexpr double kReach = 8;  // in standard deviations
        const auto index_of = [&](double x) {
            return static_cast<std::size_t>(
                std::clamp((x - low_) / step_, 0.0, static_cast<double>(values - 1)));
        };
        first_ = index_of(mean - kReach * sd);
        const std::size_t last = index_of(mean + kReach * sd + step_);
        double below = 0;
        for (std::size_t at = first_; at <= last; ++at) {
            const double up_to =
                at == last
                    ? 1
                    : std::erfc((mean - value(at) - step_ / 2) / (sd * std::numbers::sqrt2)) / 2;
            chances_.push_back(up_to - std::exchange(below, up_to));
        }
    }

    double log_likelihood(const LikelihoodTable& person) const {
        constexpr double kFloor = 1e-300;
        return std::log(std::max(
            kFloor, std::inner_product(chances_.begin(), chances_.end(), &person[first_], 0.0)));
    }

    double posterior_mean(const LikelihoodTable& person) const {
        double sum = 0;
        for (std::size_t at = 0; at < chances_.size(); ++at)
            sum += chances_[at] * person[first_ + at] * value(first_ + at);
        return sum / std::exp(log_likelihood(person));
    }

private:
    double value(std::size_t at) const { return low_ + step_ * static_cast<double>(at); }

    double low_;
    double step_;
    std::size_t first_ = 0;
    std::vector<double> chances_;
};

// The quadratic in each of two parameters that agrees with `function` at nine points around
// `center`.
LogLikelihood local_quadratic(const LogLikelihood& function, std::array<double, 2> center,
                              double step) {
    std::array<double, 9> heights{};
    for (int at = 0; at < 9; ++at) {
        const int first = at / 3 - 1;
        const int second = at % 3 - 1;
        heights[static_cast<std::size_t>(at)] =
            function(std::array{center[0] + first * step, center[1] + second * step});
    }
    return [=](std::span<const double> values) {
        const auto weights_along = [&](std::size_t axis) {
            const double x = (values[axis] - center[axis]) / step;
            return std::array{x * (x - 1) / 2, 1 - x * x, x * (x + 1) / 2};
        };
        double height = 0;
        for (std::size_t at = 0; at < heights.size(); ++at)
            height += heights[at] * weights_along(0)[at / 3] * weights_along(1)[at % 3];
        return height;
    };
}

}  // namespace

LikelihoodTable tabulate_likelihood(const std::function<double(double)>& log_likelihood,
                                    Interval range) {
    const auto steps =
        static_cast<std::size_t>(std::ceil((range.high - range.low) / kComputedStep));
    std::vector<double> computed;
    for (std::size_t at = 0; at <= steps; ++at)
        computed.push_back(log_likelihood(std::lerp(
            range.low, range.high, static_cast<double>(at) / static_cast<double>(steps))));
    const double highest = std::ranges::max(computed);
    LikelihoodTable table;
    for (std::size_t at = 0; at <= steps * kStepsInComputed; ++at) {
        const std::size_t left = std::clamp<std::size_t>(at / kStepsInComputed, 1, steps - 2);
        const double offset =
            static_cast<double>(at) / kStepsInComputed - static_cast<double>(left);
        table.push_back(
            std::exp(cubic_through(std::span(computed).subspan(left - 1), offset) - highest));
    }
    return table;
}

Population fit_population(std::span<const LikelihoodTable> people, Interval range) {
    constexpr double kLeastSd = kComputedStep / kStepsInComputed;
    constexpr double kTolerance = 1e-6;
    const auto prior_at = [&](std::span<const double> values) {
        return Prior(range, people[0].size(), values[0], values[1]);
    };
    const LogLikelihood of_all = [&](std::span<const double> values) {
        const Prior prior = prior_at(values);
        double sum = 0;
        for (const LikelihoodTable& person : people) sum += prior.log_likelihood(person);
        return sum;
    };
    // The search starts wide, where every person's likelihood is within reach.
    std::array<Interval, 2> bounds = {range, {kLeastSd, kLargestSd}};
    const Peak peak = maximize(of_all, {(range.low + range.high) / 2, 2}, bounds, 0.5, kTolerance);
    Population population = {peak.at[0], peak.at[1] <= kLeastSd ? 0 : peak.at[1]};

    // One of many people moves the peak so little that a quadratic can stand for the sum over all
    // of them. Time then grows with the people, and not with their square.
    constexpr std::size_t kMostRefittedExactly = 60;
    constexpr double kNearby = 0.04;
    LogLikelihood near_peak = of_all;
    if (people.size() > kMostRefittedExactly) {
        near_peak = local_quadratic(of_all, {peak.at[0], std::max(peak.at[1], kLeastSd + kNearby)},
                                    kNearby);
        for (std::size_t axis = 0; axis < bounds.size(); ++axis)
            bounds[axis] = {std::max(bounds[axis].low, peak.at[axis] - 10 * kNearby),
                            std::min(bounds[axis].high, peak.at[axis] + 10 * kNearby)};
    }
    const Prior fitted = prior_at(peak.at);
    for (const LikelihoodTable& person : people) {
        const auto of_others = [&](std::span<const double> values) {
            return near_peak(values) - prior_at(values).log_likelihood(person);
        };
        population.means_without.push_back(
            maximize(of_others, peak.at, bounds, 0.1, kTolerance).at[0]);
        population.estimates.push_back(fitted.posterior_mean(person));
    }
    return population;
}

}  // namespace cardlab::stats
