#include "commands/command.hpp"
#include "plan/experiment_file.hpp"

namespace cardlab::commands {
namespace {

int run_experiments(const Call& call) {
    const InputFiles& files = call.context.files;
    const InputFile file =
        plan::open_experiments(call.operands.empty() ? "quickstart" : call.operands[0], files);
    plan::Experiments experiments = plan::read_experiments(file, files, call.request.raw);
    const bool is_example = call.operands.empty() || !files.exists(call.operands[0]);
    if (!is_example || call.request.has("seating"))
        return run::carry_out(std::move(experiments), call.context);

    // Release 1's examples had random seating, so a resumed run of one must keep that seating.
    return run::carry_out(std::move(experiments), call.context, [&] {
        plan::RawSettings flags = call.request.raw;
        flags["seating"] = {{"random", "--seating", files}};
        return plan::read_experiments(file, files, flags);
    });
}

// An experiment's defaults depend on its kind and on the file.
void hide_experiments_defaults(plan::Settings& settings) {
    for (Setting& setting : settings) {
        if (!setting.is(Setting::kWholeRun)) setting.key.fallback.clear();
    }
}

}  // namespace

Command run_command() {
    return {
        .name = "run",
        .summary = "Run an experiment file, or an example from \"cardlab list experiments\"",
        .examples = {"run quickstart --out results/quickstart",
                     "run plan.json --games 1e8 --out results/plan --resume"},
        .operands = "[FILE|EXAMPLE]",
        .request =
            [](const games::GameType*) { return plan::Request(plan::experiment_settings()); },
        .edit_help = hide_experiments_defaults,
        .runs_on_every_rank = true,
        .run = run_experiments,
    };
}

}  // namespace cardlab::commands
