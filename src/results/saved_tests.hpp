// A resumed shuffle run goes on with the tests that it saved, whatever "all" has come to mean
// since.
#pragma once

#include <string>

#include "results/job.hpp"
#include "results/result.hpp"

namespace cardlab::results {

// Gives a planned shuffle result the saved tests, unless the user has named others.
void adopt_saved_tests(Result& planned, const Result& saved);

// Lists the tests of each shuffle result, for the MPI ranks that have not read the saved run.
std::string list_tests(const RunState& run);

// Gives the run's results the tests of that list, and returns jobs that count for those tests.
Jobs apply_tests(const std::string& list, RunState& run, Jobs jobs);

}  // namespace cardlab::results
