// Fits the populations that a study's groups of people come from, and compares them. One model
// serves all groups, and its main key is taken to be normal among people, on a suitable scale.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/flip/fit/player_fit.hpp"
#include "games/flip/fit/samples.hpp"

namespace cardlab::flip {

struct GroupFit {
    struct Person {
        std::string name;
        std::uint64_t games = 0;
        double value = 0;  // the person's estimate, shrunk toward the group's
    };

    std::string name;
    std::vector<Person> people;
    std::uint64_t games = 0;
    double value = 0;                        // the median person's
    double sd = 0;                           // among people, on the normal scale
    std::optional<stats::Interval> ci = {};  // empty if the games give only a bound
    // Against the first group.
    stats::Real ratio = {};
    std::optional<stats::Interval> ratio_ci = {};
    stats::Real p_holm = {};
    std::string conclusion = {};
};

struct Study {
    FitModel model;
    std::string key;
    std::vector<GroupFit> groups = {};
};

// Throws unless every group has enough people, and some model has a main key.
void check_study(std::span<const Sample> groups, std::span<const FitModel> models);

// Runs task(0) to task(count - 1), and returns false if the user stopped them.
using RunTasks = std::function<bool(
    std::size_t count, const std::function<void(std::size_t, const games::Poll&)>& task)>;

// `pooled` has the fit of each group's games taken together. Returns nothing if the user stopped
// it.
std::optional<Study> fit_study(std::span<const Sample> groups, std::span<const PlayerFit> pooled,
                               double confidence, const RunTasks& run_tasks);

}  // namespace cardlab::flip
