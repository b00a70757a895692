#pragma once

#include <span>
#include <string>
#include <vector>

#include "plan/request.hpp"
#include "plan/search.hpp"
#include "results/job.hpp"
#include "results/result.hpp"

namespace cardlab::plan {

// A plan is checked in full, so no setting can turn out wrong once games are being played. A
// balance is checked at the two ends of its range.
struct Plan {
    results::Jobs jobs;
    std::vector<results::Result> results;  // one for each job, with nothing done
    std::vector<std::size_t> judged;       // the results that --fail-on-bias applies to
    std::vector<std::string> notes;        // warnings of what differs from the request
    std::vector<Search> searches;
    Decks decks;
};

Plan make_plan(std::span<const Request> requests);

// The run that the plan starts. It takes the plan's results.
results::RunState start_run(Plan& plan, results::Shard shard = {});

// Adds a trial to one of the run's balances. If the run has that trial already, its count is
// raised.
void add_trial(Plan& plan, results::RunState& run, std::size_t balance, stats::Attempt attempt);
// Gives the run all the trials that a saved run had got to.
void add_trials_of(const results::RunState& saved, Plan& plan, results::RunState& run);

}  // namespace cardlab::plan
