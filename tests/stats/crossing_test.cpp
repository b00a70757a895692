#include "stats/crossing.hpp"

#include <cmath>
#include <functional>
#include <numbers>

#include "cardlab/core/rng.hpp"
#include "support/checks.hpp"

namespace cardlab::stats {
namespace {

using Curve = std::function<double(double)>;

double normal_draw(Rng& rng) {
    const auto uniform = [&] { return (rng.below(1U << 30) + 0.5) / (1U << 30); };
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

struct Searched : Crossing {
    std::vector<Trial> trials;
};

// Plays what the search wants, with a normal count of wins in place of games.
Searched searched(const Curve& curve, double low, double high, std::uint64_t seed,
                  double precision = 0.002, bool whole = false, bool may_jump = false) {
    Rng rng(seed, 0, Stream::kPlay);
    Searched found = {{.wanted = {{low, 1000}, {high, 1000}}}, {}};
    while (!found.wanted.empty()) {
        REQUIRE(found.trials.size() < 100);
        for (const auto [value, games] : found.wanted) {
            auto trial = std::ranges::find(found.trials, value, &Trial::value);
            if (trial == found.trials.end())
                trial = found.trials.insert(trial, {{value, 0}, 0, 0.5});
            const double chance = curve(value);
            const double sd = std::sqrt(chance * (1 - chance));
            const auto more = static_cast<double>(games - trial->games);
            const double wins = trial->share * static_cast<double>(trial->games) + more * chance +
                                sd * std::sqrt(more) * normal_draw(rng);
            const auto all = static_cast<double>(games);
            *trial = {{value, games}, wins / all, 0.5, sd / std::sqrt(all)};
        }
        static_cast<Crossing&>(found) = find_crossing(
            {low, high, whole, precision, 0.95, 1'000'000'000, may_jump}, found.trials);
    }
    return found;
}

TEST_CASE("a crossing's interval covers it 95 times in 100, and is as narrow as asked") {
    const auto steep = [](double x) { return 1 / (1 + std::pow(x / 5.583, 6)); };
    const auto bent = [](double x) { return 0.2 + 0.3 * std::sqrt(x / 5.583); };
    const auto shallow = [](double x) { return 0.5 + (x - 5.583) / 300; };
    for (const Curve& curve : std::vector<Curve>{steep, bent, shallow}) {
        for (const double precision : {0.002, 0.0005}) {
            constexpr int kRuns = 1000;
            int covered = 0;
            double width = 0;
            for (unsigned seed = 0; seed < kRuns; ++seed) {
                const Interval found = searched(curve, 1, 30, seed, precision).interval.value();
                covered += static_cast<int>(found.low <= 5.583 && 5.583 <= found.high);
                width += std::abs(curve(found.high) - curve(found.low)) / kRuns;
            }
            // The tolerance is three and a half standard errors.
            CHECK(std::abs(covered - 950) <= 24);
            CHECK(width < 2 * precision);
        }
    }
}

TEST_CASE("most games are played near the crossing") {
    const auto curve = [](double x) { return x / (x + 7); };
    double near = 0;
    double all = 0;
    for (const Trial& trial : searched(curve, 0.01, 1e4, 1).trials) {
        all += static_cast<double>(trial.games);
        near += std::abs(curve(trial.value) - 0.5) < 0.02 ? static_cast<double>(trial.games) : 0;
    }
    CHECK(near > 0.9 * all);
    CHECK(all < 5e5);
}

TEST_CASE("whole numbers get their neighbors, and odd curves an honest answer") {
    const Searched whole = searched([](double x) { return x / (x + 7.4); }, 1, 500, 1, 0.002, true);
    CHECK(whole.below->value == 7);
    CHECK(whole.above->value == 8);
    CHECK(!whole.value);
    CHECK(!searched([](double x) { return 0.6 + x / 100; }, 0, 9, 1).value);
    CHECK(!searched([](double) { return 0.5; }, 0, 9, 1).value);
    CHECK(searched([](double x) { return 0.6 - x * (9 - x) / 80; }, 0, 9, 1).value.value() ==
          doctest::Approx(1).epsilon(0.03));
    CHECK(searched([](double x) { return x < 2.5 ? 0.3 : 0.7; }, 0, 9, 1).value.value() ==
          doctest::Approx(2.5));
}

TEST_CASE("a range whose ends are both near the target is the interval") {
    const Searched found = searched([](double x) { return 0.5 + (x - 10) / 1e4; }, 7, 14, 1);
    CHECK((found.interval->low == 7 && found.interval->high == 14 && !found.value));
    CHECK((found.ends_within > 0.0004 && found.ends_within < 0.006));
}

TEST_CASE("a share that levels off at the target has no one value") {
    int named = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        const Searched found =
            searched([](double x) { return 0.5 - 0.04 / (x * x); }, 1, 1000, seed, 0.01);
        // The share never reaches the target, so "does not cross" is as right as "too flat".
        named += static_cast<int>(found.value.has_value());
    }
    CHECK(named <= 15);
}

TEST_CASE("a jump is found even if it lands near the target") {
    const auto stairs = [](double x) { return 0.52 + 0.13 * std::tanh(std::ceil(x) - 4); };
    int found_jumps = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Searched found = searched(stairs, 1, 20, seed, 0.01, false, true);
        found_jumps += static_cast<int>(found.jump && found.value == 3 && found.jump->to > 0.5);
    }
    CHECK(found_jumps >= 190);
    CHECK(searched([](double x) { return x > 0 ? 0.3 : 0.7; }, -1, 9, 1).value == 0);
}

TEST_CASE("confirming an answer on a smooth curve finds no jump, and keeps the coverage") {
    const auto steep = [](double x) { return 1 / (1 + std::pow(x / 5.583, 6)); };
    int covered = 0;
    for (unsigned seed = 0; seed < 1000; ++seed) {
        const Searched found = searched(steep, 1, 30, seed, 0.002, false, true);
        REQUIRE(!found.jump);
        covered += static_cast<int>(found.interval->low <= 5.583 && 5.583 <= found.interval->high);
    }
    CHECK(std::abs(covered - 950) <= 24);
}

}  // namespace
}  // namespace cardlab::stats
