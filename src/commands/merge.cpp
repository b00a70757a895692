#include "results/merge.hpp"

#include "commands/command.hpp"
#include "exec/runner.hpp"
#include "results/csv_tables.hpp"
#include "results/result_file.hpp"
#include "run/delivery.hpp"

namespace cardlab::commands {
namespace {

int run_merge(const Call& call) {
    if (call.operands.empty()) {
        throw InputError(
            "merge needs the folders to add up, as in \"cardlab merge parts/* --out whole\"");
    }
    results::RunState run = results::merge(call.operands);
    run::Destination destination(call.request, results::csv_files(run.results));
    const std::filesystem::path first = call.operands[0];
    destination.set_experiment(plan::SavedExperiment::of_part(
        first.filename() == results::kResultFile ? first.parent_path() : first, run.stream));
    exec::solve(run);
    if (const std::string missing = results::describe_missing(run); !missing.empty())
        terminal::warn(missing);
    return run::deliver_run(destination, run, run::shuffles_to_judge(call.request, run));
}

}  // namespace

Command merge_command() {
    return {
        .name = "merge",
        .summary = "Add up the parts of a run that was made with --shard",
        .examples = {"merge parts/* --out results/whole"},
        .operands = "DIR...",
        .request = takes(plan::shared_settings("fail_on_bias format out force progress quiet")),
        .run = run_merge,
    };
}

}  // namespace cardlab::commands
