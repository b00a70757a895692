#include "results/merge.hpp"

#include "cli/commands.hpp"
#include "exec/runner.hpp"
#include "results/result_file.hpp"
#include "run/destination.hpp"
#include "terminal/console.hpp"

namespace cardlab::cli {

int run_merge(const Invocation& call) {
    if (call.operands.empty()) {
        throw InputError(
            "merge needs the folders to add up, as in \"cardlab merge parts/* --out whole\"");
    }
    results::RunState run = results::merge(call.operands);
    Destination destination(call.request, files_to_write(run));
    const std::filesystem::path first = call.operands[0];
    destination.set_recipe(plan::Recipe::of_part(
        first.filename() == results::kResultFile ? first.parent_path() : first, run.stream));
    exec::solve(run);
    if (const std::string missing = results::describe_missing(run); !missing.empty()) warn(missing);
    return destination.deliver(results::summarize(run), shuffles_to_judge(call.request, run));
}

}  // namespace cardlab::cli
