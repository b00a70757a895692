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

// Creates the run for a plan. The plan's results are moved into the run.
results::RunState start_run(Plan& plan, results::Shard shard = {});

// Adds a trial to one of the run's balances, or raises the count of a trial that already exists.
void add_trial(Plan& plan, results::RunState& run, std::size_t balance, stats::Attempt attempt);
// Adds to the run every trial that the saved run had planned.
void add_trials_of(const results::RunState& saved, Plan& plan, results::RunState& run);

// A resumed run goes on with the shuffle tests that it saved. This writes those into the plan's
// requests, so that the requests still describe the run.
void name_resumed_tests(std::span<Request> requests, const Plan& plan,
                        const results::RunState& run);

}  // namespace cardlab::plan
