#include <algorithm>
#include <csignal>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "exec/processors.hpp"
#include "plan/experiment_file.hpp"
#include "plan/plan.hpp"
#include "report/progress.hpp"
#include "results/goal.hpp"
#include "results/merge.hpp"
#include "results/result_file.hpp"
#include "run/destination.hpp"
#include "run/game_files.hpp"
#include "run/resume_command.hpp"
#include "run/searches.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::cli {
namespace {

plan::Experiments experiments_of(const Invocation& call, const InputFiles& files) {
    if (call.command != plan::kRun) return {call.request, {call.request}};
    const InputFile file =
        plan::open_experiments(call.operands.empty() ? "quickstart" : call.operands[0], files);
    return plan::read_experiments(file, files, call.request.raw);
}

bool has_duplicate_deals(const std::vector<results::Result>& results) {
    return std::ranges::any_of(
        results, [](const results::Result& result) { return result.block_size() > 1; });
}

// Release 1's examples had random seating, and a run of one must go on as it began.
bool began_with_older_example(const Invocation& call, const InputFiles& files,
                              const results::RunState& run, const results::RunState& saved) {
    const bool is_example =
        call.command == plan::kRun && (call.operands.empty() || !files.exists(call.operands[0]));
    return is_example && !call.request.has("seating") && has_duplicate_deals(run.results) &&
           !has_duplicate_deals(saved.results);
}

plan::Experiments with_random_seating(Invocation call, const InputFiles& files) {
    call.request.raw["seating"] = {{"random", "--seating", files}};
    return experiments_of(call, files);
}

results::Shard shard_of(const plan::Experiments& experiments) {
    const plan::Request& whole = experiments.whole_run;
    if (!whole.has("shard")) return {};
    for (const plan::Request& request : experiments.requests) request.exclude("precision", "shard");
    return whole.parse("shard", [](std::string_view text, const InputFiles&) {
        return results::Shard::parse(text);
    });
}

// Names the first result in which most games so far were cut off. Returns whether there is one.
bool warn_of_unfinished(const results::RunState& run) {
    const auto found = std::ranges::find_if(run.results, [](const results::Result& result) {
        const games::Tally* const tally = result.game_tally();
        return tally != nullptr && 2 * tally->unfinished > tally->games;
    });
    if (found == run.results.end()) return false;
    warn(fmt::format("most games of {} are unfinished: {}", in_quotes(found->name),
                     games::why_unfinished(found->game())));
    return true;
}

std::string unit_of(const results::RunState& run) {
    const auto games = std::ranges::count_if(run.results, &results::Result::is_game);
    return games == 0 ? "shuffle" : games == std::ssize(run.results) ? "game" : "deal";
}

void say_what_is_left(const Invocation& call, const results::RunState& run,
                      const Destination& destination) {
    if (!results::is_done(run, run.shard)) {
        print_status(
            destination.has_folder()
                ? fmt::format("Interrupted. To go on:\n  {}\n", command_to_resume(call.words))
                : "Interrupted. With --out DIR, a run can go on later.\n");
        return;
    }
    for (const results::Result& result : run.results) {
        const std::optional<double> precision = result.precision();
        if (precision &&
            !games::is_precise(*result.game_tally(), result.game().confidence, *precision)) {
            warn(fmt::format("{} reached --games before --precision {}", in_quotes(result.name),
                             *precision));
            return;
        }
    }
}

// The one line of the failure is all that goes to stderr.
[[noreturn]] void save_and_fail(const std::string& failure, const results::RunState& run,
                                Destination& destination, GameFiles& game_files) {
    const std::uint64_t done = exec::progress_of(run).done;
    if (done == 0) throw SystemError("{}", failure);
    game_files.commit();
    destination.keep_quiet();
    destination.deliver(results::summarize(run), {});
    throw SystemError("{} ({} {})", failure, counted(done, "finished " + unit_of(run)),
                      destination.has_folder() ? "saved" : "on stdout");
}

}  // namespace

unsigned threads_of(const plan::Request& request) {
    return request.has("threads") ? request.small_count("threads") : exec::available_threads();
}

int run_batch(const Invocation& call, const InputFiles& files, const exec::Cluster& cluster) {
    plan::Experiments experiments = experiments_of(call, files);
    files.take_uses();  // the experiment file is no input to copy
    const plan::Request& whole = experiments.whole_run;
    plan::Plan plan = plan::make_plan(experiments.requests);
    results::RunState run = plan::start_run(plan, shard_of(experiments));
    run.stream = whole.small_count("stream");
    for (const char* setting : {"shard", "games_csv", "moves_csv"}) {
        if (whole.has(setting) && !run.balances.empty())
            throw InputError("{} cannot be used with a balance", whole.one(setting).origin);
    }
    if (!whole.has("shard")) cluster.refuse_repeated_work();
    const unsigned threads = threads_of(whole);
    GameFiles game_files(whole, cluster, run);
    exec::Hooks hooks = {.interrupted = [] { return interrupting_signal() != 0; }};
    if (!cluster.leads()) {
        catch_interrupts();
        play_and_search(plan, run, threads, hooks, cluster);
        return kDone;
    }

    Destination destination(whole, files_to_write(run));
    if (const std::optional<std::string> path = destination.file_to_resume()) {
        const results::RunState saved = results::load_run(*path);
        if (began_with_older_example(call, files, run, saved)) {
            experiments = with_random_seating(call, files);
            plan = plan::make_plan(experiments.requests);
            run.results = std::move(plan.results);
        }
        with_context("cannot resume " + *path, [&] {
            plan::add_trials_of(saved, plan, run);
            results::resume(run, saved, whole.has("stream"));
        });
    }
    std::ranges::for_each(plan.notes, warn);
    if (game_files.any()) {
        game_files.open();
        hooks.interrupted = [&] { return interrupting_signal() != 0 || game_files.has_failed(); };
        hooks.games = [&](const results::Result& result, auto games) {
            game_files.add(result, games);
        };
        hooks.logs_moves = game_files.logs_moves();
    }
    if (destination.has_folder()) {
        destination.set_recipe(plan::Recipe(experiments, run.stream, files.take_uses(), warn));
        hooks.checkpoint = [&] { destination.checkpoint(results::summarize(run)); };
    }
    report::ProgressMeter meter(status_sink(whole.on("quiet")), status_is_terminal(), unit_of(run),
                                exec::progress_of(run));
    bool warned = false;
    hooks.progress = [&](exec::Progress progress) {
        warned = warned || warn_of_unfinished(run);
        meter.update(progress);
    };

    catch_interrupts();
    const std::optional<std::string> failure = play_and_search(plan, run, threads, hooks, cluster);
    if (failure) {
        meter.clear();
        save_and_fail(*failure, run, destination, game_files);
    }
    meter.finish(exec::progress_of(run));
    game_files.commit();
    const int code = destination.deliver(results::summarize(run), plan.judged);
    say_what_is_left(call, run, destination);
    game_files.throw_any_failure();
    // The signal may have gone to another rank alone.
    return code < kInterrupted && !results::is_done(run, run.shard) ? kInterrupted + SIGTERM : code;
}

}  // namespace cardlab::cli
