// Carries out experiments: plans them, resumes any saved run, plays, and delivers the results.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "exec/cluster.hpp"
#include "plan/experiment_file.hpp"

namespace cardlab::run {

// What a command was called with, beside its settings.
struct Context {
    std::vector<std::string> words;  // as typed, the program first
    InputFiles files;
    const exec::Cluster& cluster;
};

// Returns the exit code. Every MPI rank must call this function. If `experiments` use duplicate
// deals but the run being resumed did not, `with_random_seating`, if given, supplies the
// experiments to use instead.
int carry_out(plan::Experiments experiments, const Context& context,
              const std::function<plan::Experiments()>& with_random_seating = {});

unsigned threads_of(const plan::Request& request);

}  // namespace cardlab::run
