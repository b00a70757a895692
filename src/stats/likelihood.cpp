#include "stats/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <limits>
#include <memory>

#include <nlopt.h>

namespace cardlab::stats {
namespace {

// The best point is kept here, so it survives however the optimizer ends.
struct Search {
    const LogLikelihood& function;
    nlopt_opt optimizer;
    Peak best = {{}, -std::numeric_limits<double>::infinity()};
    std::exception_ptr failure = nullptr;

    static double evaluate(unsigned count, const double* values, double* /*gradient*/, void* self) {
        Search& search = *static_cast<Search*>(self);
        try {
            const double height = search.function({values, count});
            if (height > search.best.height) search.best = {{values, values + count}, height};
            return height;
        } catch (...) {
            search.failure = std::current_exception();
            nlopt_force_stop(search.optimizer);
            return 0;
        }
    }
};

// The profile log-likelihood: maximizes over the other parameters, starting from their last
// optimum.
class Profile {
public:
    Profile(const LogLikelihood& function, const Peak& peak, std::size_t parameter,
            std::span<const Interval> bounds)
        : function_(function),
          peak_(peak),
          parameter_(parameter),
          others_(peak.at),
          bounds_(bounds.begin(), bounds.end()) {
        others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(parameter));
        bounds_.erase(bounds_.begin() + static_cast<std::ptrdiff_t>(parameter));
    }

    // The square root of the drop from the peak, which is nearly linear in the value.
    double root_drop_at(double value) {
        const auto of_others = [&](std::span<const double> others) {
            std::vector<double> all(others.begin(), others.end());
            all.insert(all.begin() + static_cast<std::ptrdiff_t>(parameter_), value);
            return function_(all);
        };
        const Peak best = maximize(of_others, others_, bounds_, 0.2, 1e-3);
        others_ = best.at;
        return std::sqrt(std::max(0.0, peak_.height - best.height));
    }

private:
    const LogLikelihood& function_;
    const Peak& peak_;
    std::size_t parameter_;
    std::vector<double> others_;
    std::vector<Interval> bounds_;
};

// Finds one end of the interval by the secant method: outward until `depth` is passed, and then
// within the bracket.
double find_end(Profile profile, double top, double bound, double first_step, double depth) {
    constexpr unsigned kMostSteps = 24;
    constexpr double kTolerance = 0.004;
    struct Point {
        double distance;
        double depth;
    };
    const double direction = bound > top ? 1 : -1;
    const double room = std::abs(bound - top);
    Point inside = {0, 0};
    std::optional<Point> outside;
    double distance = std::min(first_step, room);
    for (unsigned step = 0; step < kMostSteps; ++step) {
        const Point point = {distance, profile.root_drop_at(top + direction * distance)};
        if (point.depth <= depth && distance >= room) return bound;
        if (std::abs(point.depth - depth) < kTolerance) break;
        const Point other = point.depth < depth && outside ? *outside : inside;
        (point.depth < depth ? inside : outside.emplace()) = point;
        const double slope = (point.depth - other.depth) / (point.distance - other.distance);
        distance = slope > 0 ? point.distance + (depth - point.depth) / slope : room;
        if (!outside) {
            distance = std::min({distance, 4 * point.distance, room});
        } else if (step >= 4 && step % 2 == 0) {
            // The secant method converges slowly on a curved profile, so every other step bisects.
            distance = (inside.distance + outside->distance) / 2;
        }
    }
    return top + direction * distance;
}

}  // namespace

Peak maximize(const LogLikelihood& function, std::vector<double> start,
              std::span<const Interval> bounds, double first_step, double tolerance) {
    constexpr int kMostEvaluations = 2000;
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimizer(
        nlopt_create(NLOPT_LN_BOBYQA, static_cast<unsigned>(start.size())), nlopt_destroy);
    Search search = {function, optimizer.get()};
    for (std::size_t at = 0; at < start.size(); ++at) {
        start[at] = std::clamp(start[at], bounds[at].low, bounds[at].high);
        nlopt_set_lower_bound(optimizer.get(), static_cast<int>(at), bounds[at].low);
        nlopt_set_upper_bound(optimizer.get(), static_cast<int>(at), bounds[at].high);
    }
    // BOBYQA moves a start that lies near a bound, and may never come back to it.
    search.best = {start, function(start)};
    nlopt_set_max_objective(optimizer.get(), Search::evaluate, &search);
    nlopt_set_initial_step1(optimizer.get(), first_step);
    nlopt_set_ftol_abs(optimizer.get(), tolerance);
    nlopt_set_xtol_abs1(optimizer.get(), std::sqrt(tolerance) / 10);
    nlopt_set_maxeval(optimizer.get(), kMostEvaluations);
    double height = 0;
    nlopt_optimize(optimizer.get(), start.data(), &height);
    if (search.failure) std::rethrow_exception(search.failure);
    return search.best;
}

Interval profile_interval(const LogLikelihood& function, const Peak& peak, std::size_t parameter,
                          std::span<const Interval> bounds, double drop) {
    // The curvature along this parameter alone gives a first guess.
    constexpr double kProbe = 0.1;
    const double top = peak.at[parameter];
    const Interval& range = bounds[parameter];
    std::vector<double> beside = peak.at;
    beside[parameter] += top + kProbe < range.high ? kProbe : -kProbe;
    const double fall = std::max(peak.height - function(beside), 1e-9);
    const double step = std::min(kProbe * std::sqrt(drop / fall), 1.5);

    const auto end_toward = [&](double bound) {
        return find_end(Profile(function, peak, parameter, bounds), top, bound, step,
                        std::sqrt(drop));
    };
    return {end_toward(range.low), end_toward(range.high)};
}

}  // namespace cardlab::stats
