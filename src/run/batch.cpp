#include "run/batch.hpp"

#include <algorithm>
#include <csignal>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "exec/processors.hpp"
#include "plan/plan.hpp"
#include "report/progress.hpp"
#include "results/csv_tables.hpp"
#include "results/goal.hpp"
#include "results/result_file.hpp"
#include "results/resume.hpp"
#include "run/checkpoint_timer.hpp"
#include "run/delivery.hpp"
#include "run/game_files.hpp"
#include "run/resume_command.hpp"
#include "run/searches.hpp"
#include "terminal/console.hpp"
#include "terminal/exit_code.hpp"

namespace cardlab::run {
namespace {

bool has_duplicate_deals(const std::vector<results::Result>& results) {
    return std::ranges::any_of(
        results, [](const results::Result& result) { return result.block_size() > 1; });
}

results::Shard shard_of(const plan::Experiments& experiments) {
    const plan::Request& whole = experiments.whole_run;
    if (!whole.has("shard")) return {};
    for (const plan::Request& request : experiments.requests) {
        for (const char* setting : {"precision", "decide"}) request.exclude(setting, "shard");
    }
    return whole.parse("shard", [](std::string_view text, const InputFiles&) {
        return results::Shard::parse(text);
    });
}

// Warns about the first result in which most games so far were cut off. Returns whether it warned.
bool warn_of_unfinished(const results::RunState& run) {
    const auto found = std::ranges::find_if(run.results, [](const results::Result& result) {
        const games::Tally* const tally = result.game_tally();
        return tally != nullptr && 2 * tally->unfinished > tally->games;
    });
    if (found == run.results.end()) return false;
    terminal::warn(fmt::format("most games of {} are unfinished: {}", in_quotes(found->name),
                               games::why_unfinished(found->game())));
    return true;
}

std::string unit_of(const results::RunState& run) {
    const auto games = std::ranges::count_if(run.results, &results::Result::is_game);
    return games == 0 ? "shuffle" : games == std::ssize(run.results) ? "game" : "deal";
}

void say_what_is_left(const Context& context, const results::RunState& run,
                      const Destination& destination) {
    if (!results::is_done(run, run.shard)) {
        terminal::print_status(destination.has_folder()
                                   ? how_to_resume(context.words)
                                   : "Interrupted. With --out DIR, a run can go on later.\n");
        return;
    }
    const auto was_capped = [](const results::Result& result) {
        return result.stops_early() && !results::is_settled(result);
    };
    const auto first = std::ranges::find_if(run.results, was_capped);
    if (first == run.results.end()) return;
    const auto others = std::ranges::count_if(run.results, was_capped) - 1;
    const games::Config& config = first->game();
    terminal::warn(fmt::format("{}{} reached --games before {} {}", in_quotes(first->name),
                               others > 0 ? fmt::format(" and {} more", others) : "",
                               config.precision ? "--precision" : "--decide",
                               config.precision ? *config.precision : *config.decision_margin));
}

// Delivers the finished games, and then throws. Saving is quiet, so that stderr shows only the one
// line of the failure.
[[noreturn]] void save_and_fail(const std::string& failure, const results::RunState& run,
                                Destination& destination, GameFiles& game_files) {
    const std::uint64_t done = exec::progress_of(run).done;
    if (done == 0) throw SystemError("{}", failure);
    game_files.commit();
    destination.keep_quiet();
    deliver_run(destination, run, {});
    throw SystemError("{} ({} {})", failure, counted(done, "finished " + unit_of(run)),
                      destination.has_folder() ? "saved" : "on stdout");
}

results::RunState new_run(plan::Plan& plan, const plan::Experiments& experiments) {
    const plan::Request& whole = experiments.whole_run;
    results::RunState run = plan::start_run(plan, shard_of(experiments));
    run.stream = whole.small_count("stream");
    for (const char* setting : {"shard", "games_csv", "moves_csv"}) {
        if (whole.has(setting) && !run.balances.empty())
            throw InputError("{} cannot be used with a balance", whole.one(setting).origin);
    }
    return run;
}

bool is_interrupted() {
    return terminal::interrupting_signal() != 0;
}

// Plays the run on the leading rank, with progress, checkpoints and the files of games. Returns the
// failure of a player's program, if there was one.
std::optional<std::string> lead(plan::Plan& plan, results::RunState& run,
                                const plan::Request& whole, const exec::Cluster& cluster,
                                Destination& destination, GameFiles& game_files) {
    report::ProgressMeter meter(terminal::status_sink(whole.on("quiet")),
                                terminal::status_is_terminal(), unit_of(run),
                                exec::progress_of(run));
    CheckpointTimer timer;
    bool warned = false;
    exec::Hooks hooks = {.interrupted = [&] { return is_interrupted() || game_files.has_failed(); },
                         .progress =
                             [&](exec::Progress progress) {
                                 warned = warned || warn_of_unfinished(run);
                                 meter.update(progress);
                             },
                         .logs_moves = game_files.logs_moves()};
    if (destination.has_folder()) {
        hooks.may_save = [&] {
            timer.run_if_due([&] {
                const results::Summary summary = results::summarize(run);
                destination.checkpoint(report::report_of(summary));
            });
        };
    }
    if (game_files.any())
        hooks.games = [&](const results::Result& result, auto games) {
            game_files.add(result, games);
        };

    terminal::catch_interrupts();
    std::optional<std::string> failure =
        play_and_search(plan, run, threads_of(whole), hooks, cluster);
    if (failure) {
        meter.clear();
    } else {
        meter.finish(exec::progress_of(run));
    }
    return failure;
}

}  // namespace

unsigned threads_of(const plan::Request& request) {
    return request.has("threads") ? request.small_count("threads") : exec::available_threads();
}

int carry_out(plan::Experiments experiments, const Context& context,
              const std::function<plan::Experiments()>& with_random_seating) {
    context.files.take_uses();  // the experiment file is no input to copy
    const plan::Request& whole = experiments.whole_run;
    plan::Plan plan = plan::make_plan(experiments.requests);
    results::RunState run = new_run(plan, experiments);
    if (!whole.has("shard")) context.cluster.refuse_repeated_work();
    const unsigned threads = threads_of(whole);
    GameFiles game_files(whole, context.cluster, run);
    if (!context.cluster.leads()) {
        terminal::catch_interrupts();
        play_and_search(plan, run, threads, {.interrupted = is_interrupted}, context.cluster);
        return terminal::kDone;
    }

    Destination destination(whole, results::csv_files(run.results));
    if (const std::optional<std::string> path = destination.file_to_resume()) {
        const results::RunState saved = results::load_run(*path);
        if (with_random_seating && has_duplicate_deals(run.results) &&
            !has_duplicate_deals(saved.results)) {
            experiments = with_random_seating();
            plan = plan::make_plan(experiments.requests);
            run.results = std::move(plan.results);
        }
        with_context("cannot resume " + *path, [&] {
            plan::add_trials_of(saved, plan, run);
            results::resume(run, saved, whole.has("stream"));
        });
        plan::name_resumed_tests(experiments.requests, plan, run);
    }
    std::ranges::for_each(plan.notes, terminal::warn);
    if (game_files.any()) game_files.open();
    if (destination.has_folder()) {
        destination.set_experiment(plan::SavedExperiment(
            experiments, run.stream, context.files.take_uses(), terminal::warn));
    }

    if (const auto failure = lead(plan, run, whole, context.cluster, destination, game_files))
        save_and_fail(*failure, run, destination, game_files);
    game_files.commit();
    const int code = deliver_run(destination, run, plan.judged);
    say_what_is_left(context, run, destination);
    game_files.throw_any_failure();
    // The signal may have gone to another rank alone.
    const bool stopped_elsewhere =
        code < terminal::kInterrupted && !results::is_done(run, run.shard);
    return stopped_elsewhere ? terminal::kInterrupted + SIGTERM : code;
}

}  // namespace cardlab::run
