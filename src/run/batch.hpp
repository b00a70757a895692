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

// Returns the exit code. Every MPI rank must call it. `with_random_seating`, if given, takes the
// place of experiments with duplicate deals when the run to resume had none.
int carry_out(plan::Experiments experiments, const Context& context,
              const std::function<plan::Experiments()>& with_random_seating = {});

unsigned threads_of(const plan::Request& request);

}  // namespace cardlab::run
