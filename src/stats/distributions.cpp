#include "stats/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace cardlab::stats {
namespace {

namespace math = boost::math;

// Boost overflows on its way to a perfectly good answer when df is large and x is near 0.
using Lenient =
    math::policies::policy<math::policies::overflow_error<math::policies::ignore_error>>;

// Below this probability Boost's answers start to lose digits to underflow, and the series take
// over.
constexpr double kSmallestTrusted = 1e-280;

// log(1 + r(1) + r(1) r(2) + ...), for as long as the terms matter and keep shrinking.
template <class Ratio>
double log_series(Ratio ratio) {
    double sum = 1;
    double term = 1;
    for (int step = 1; std::abs(term) > 1e-17 * sum; ++step) {
        const double factor = ratio(step);
        if (std::abs(factor) >= 1) break;
        term *= factor;
        sum += term;
    }
    return std::log(sum);
}

double log_gamma_lower(double shape, double log_x) {
    const double x = std::exp(log_x);
    const double tail = math::gamma_p(shape, x, Lenient());
    if (tail > kSmallestTrusted) return std::log(tail);
    return shape * log_x - x - log_factorial(shape) +
           log_series([&](int step) { return x / (shape + step); });
}

}  // namespace

double log_factorial(double n) {
    return math::lgamma(n + 1);
}

double log_choose(double n, double k) {
    return log_factorial(n) - log_factorial(k) - log_factorial(n - k);
}

double log_chi_square_tail(double x, double df) {
    if (x <= 0) return 0;
    const double a = df / 2;
    const double half = x / 2;
    const double tail = math::gamma_q(a, half, Lenient());
    if (tail > kSmallestTrusted) return std::log(tail);
    return (a - 1) * std::log(half) - half - log_factorial(a - 1) +
           log_series([&](int step) { return (a - step) / half; });
}

double log_chi_square_lower(double x, double df) {
    return log_gamma_lower(df / 2, std::log(x / 2));
}

double log_normal_two_sided(double z) {
    return log_chi_square_tail(z * z, 1);
}

double log_student_two_sided(double t, double df) {
    return std::log(math::ibeta(df / 2, 0.5, df / (df + t * t), Lenient()));
}

double log_binomial_upper(std::uint64_t k, std::uint64_t n, double p) {
    if (k == 0) return 0;
    const auto hits = static_cast<double>(k);
    const auto misses = static_cast<double>(n - k);
    const double tail = math::ibeta(hits, misses + 1, p, Lenient());
    if (tail > kSmallestTrusted) return std::log(tail);
    return log_choose(hits + misses, hits) + hits * std::log(p) + misses * std::log1p(-p) +
           log_series(
               [&](int step) { return (misses + 1 - step) * p / ((hits + step) * (1 - p)); });
}

double log_binomial_lower(std::uint64_t k, std::uint64_t n, double p) {
    return log_binomial_upper(n - k, n, 1 - p);
}

double log_sign_test(std::uint64_t k, std::uint64_t n) {
    return std::min(0.0, std::numbers::ln2 + log_binomial_upper(std::max(k, n - k), n, 0.5));
}

double log_poisson_upper(std::uint64_t k, double log_mean) {
    return k == 0 ? 0 : log_gamma_lower(static_cast<double>(k), log_mean);
}

double log_poisson_two_sided(std::uint64_t k, double mean) {
    const double lower = log_chi_square_tail(2 * mean, 2 * (static_cast<double>(k) + 1));
    return std::min(0.0, std::numbers::ln2 + std::min(lower, log_poisson_upper(k, std::log(mean))));
}

double successes_upper(std::uint64_t k, std::span<const double> chances) {
    // Counts with negligible probability are skipped, which leaves about sqrt(n) of them.
    constexpr double kNegligible = 1e-300;
    std::vector<double> of_count(k + 1);  // the last is for k or more
    of_count[0] = 1;
    std::size_t low = 0;
    std::size_t high = 0;
    for (const double chance : chances) {
        for (std::size_t count = std::min<std::size_t>(high + 1, k); count > low; --count) {
            of_count[count] += of_count[count - 1] * chance;
            of_count[count - 1] *= 1 - chance;
        }
        while (low < k && of_count[low] < kNegligible) ++low;
        while (high < k && (high < low || of_count[high + 1] >= kNegligible)) ++high;
    }
    return std::min(1.0, of_count[k]);
}

double two_sided_t(double confidence, double df) {
    // Boost is kept to doubles, since long doubles differ from one processor to the next.
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return -quantile(boost::math::students_t_distribution<double, InDoubles>(df),
                     (1 - confidence) / 2);
}

double two_sided_z(double confidence) {
    return std::numbers::sqrt2 * math::erf_inv(confidence);
}

double detectable_noncentrality(double df, double alpha, double power) {
    if (alpha >= power) return 0;
    const double critical = 2 * math::gamma_q_inv(df / 2, alpha, Lenient());
    return math::non_central_chi_squared_distribution<double, Lenient>::find_non_centrality(
        df, critical, 1 - power);
}

std::vector<double> holm(std::span<const double> log_p) {
    std::vector<std::size_t> order(log_p.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t at) { return log_p[at]; });
    std::vector<double> adjusted(log_p.size());
    auto left = static_cast<double>(log_p.size());
    double floor = 0;
    for (const std::size_t at : order) {
        floor = std::clamp(left-- * std::exp(log_p[at]), floor, 1.0);
        adjusted[at] = floor;
    }
    return adjusted;
}

}  // namespace cardlab::stats
