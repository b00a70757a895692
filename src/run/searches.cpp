#include "run/searches.hpp"

#include "io/json.hpp"
#include "results/balance.hpp"

namespace cardlab::run {
namespace {

// Rows of [balance, value, games].
Json trials_in(const results::RunState& run) {
    Json rows = Json::array();
    for (std::size_t at = 0; at < run.balances.size(); ++at) {
        for (const results::Result* trial : results::summarize(run.balances[at], run).results) {
            rows.push_back({at, results::trial_value(*trial), trial->count()});
        }
    }
    return rows;
}

// Empty while any trial is unfinished, which happens only if the run was stopped.
Json trials_wanted(const results::RunState& run) {
    Json rows = Json::array();
    for (std::size_t at = 0; at < run.balances.size(); ++at) {
        const std::optional<stats::Crossing> crossing =
            results::summarize(run.balances[at], run).crossing;
        if (!crossing) return Json::array();
        for (const auto [value, games] : crossing->wanted) rows.push_back({at, value, games});
    }
    return rows;
}

}  // namespace

std::optional<std::string> play_and_search(plan::Plan& plan, results::RunState& run,
                                           unsigned threads, const exec::Hooks& hooks,
                                           const exec::Cluster& cluster) {
    if (run.balances.empty()) return exec::play(plan.jobs, run, threads, hooks, cluster);
    std::optional<std::string> failure;
    // Only the leader has tallies, so it tells the other ranks what to plan.
    for (Json trials = trials_in(run); true;
         trials = failure ? Json::array() : trials_wanted(run)) {
        trials = Json::parse(cluster.broadcast(trials.dump()));
        if (trials.empty()) return failure;
        for (const Json& row : trials) plan::add_trial(plan, run, row[0], {row[1], row[2]});
        failure = exec::play(plan.jobs, run, threads, hooks, cluster);
        // A step may be too short to call the hook itself.
        if (hooks.may_save) hooks.may_save();
    }
}

}  // namespace cardlab::run
