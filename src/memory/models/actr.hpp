#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

// ACT-R's equations, which the model plays by and `cardlab fit` scores by.
struct ActrCurve {
    static constexpr double kUsualDecay = 0.5;

    double decay = kUsualDecay;
    double threshold = 0;
    double noise = 0;

    // What one sighting of that age adds to a fact's sum of traces.
    double trace(std::size_t age) const { return std::pow(age, -decay); }
    static double activation(double traces) { return std::log(traces); }

    double recall_probability(double activation) const {
        return 1 / (1 + std::exp((threshold - activation) / noise));
    }

    // The inverse of the two functions above: the sum of traces that gives this probability.
    double traces_needed(double probability) const {
        return std::exp(threshold + noise * std::log(probability / (1 - probability)));
    }
};

// ACT-R's base-level learning: every sighting leaves a trace, and the traces add up.
class Actr {
public:
    static About about() {
        return {
            "actr",
            "ACT-R: sightings add up to an activation, which decides recall each turn",
            {Key::real("decay", "0.5", 0, 100, "A trace is worth age^(-decay)"),
             Key::real("threshold", "-1.5", -1000, 1000, "Activation at which recall is even odds"),
             Key::positive("noise", "0.25", "Scale of the logistic noise")}};
    }

    explicit Actr(const Options& options)
        : curve_{options.real("decay"), options.real("threshold"), options.real("noise")} {
        for (unsigned step = 0; step <= kSteps; ++step)
            needed_[step] = curve_.traces_needed(static_cast<double>(step) / kSteps);
    }

    void sight(Fact fact, Turn now) {
        if (fact >= sightings_.size()) sightings_.resize(fact + 1);
        Sightings& seen = sightings_[fact];
        if (seen.count < seen.first.size()) {
            seen.first[seen.count++] = now;
        } else {
            seen.later.push_back(now);
        }
    }

    void drop(Fact fact) {
        sightings_[fact].first.fill(kNever);
        sightings_[fact].count = 0;
        sightings_[fact].later.clear();
    }

    // `luck` lies between two entries of a table, which nearly always give the same answer.
    bool recalls_fact(Fact fact, Turn now, double luck) {
        double traces = 0;
        for (const Turn seen : sightings_[fact].first) traces += trace(std::max(0, now - seen));
        for (const Turn seen : sightings_[fact].later) traces += trace(now - seen);
        const auto step = static_cast<unsigned>(luck * kSteps);
        const bool surely = traces > needed_[step + 1];
        if (surely != (traces > needed_[step])) [[unlikely]]
            return traces > curve_.traces_needed(luck);
        return surely;
    }

private:
    static constexpr Turn kNever = kMaxTurns;

    // Every entry of `first` is always summed, since a loop of varying length is mispredicted.
    struct Sightings {
        std::array<Turn, 4> first = {kNever, kNever, kNever, kNever};
        unsigned count = 0;
        std::vector<Turn> later;
    };

    static constexpr unsigned kSteps = 256;
    static constexpr std::size_t kOldestTabled = 1 << 17;

    double trace(std::size_t age) {
        return age < traces_.size() ? traces_[age] : untabled_trace(age);
    }

    [[gnu::noinline]] double untabled_trace(std::size_t age) {
        if (age > kOldestTabled) return curve_.trace(age);
        while (age >= traces_.size()) traces_.push_back(curve_.trace(traces_.size()));
        return traces_[age];
    }

    ActrCurve curve_;
    std::array<double, kSteps + 1> needed_{};
    std::vector<double> traces_ = {0};  // by age; a sighting counts from the next turn on
    std::vector<Sightings> sightings_;
};

}  // namespace cardlab::memory
