#include <algorithm>
#include <filesystem>

#include "base/numbers.hpp"
#include "commands/command.hpp"
#include "games/transcript.hpp"
#include "plan/plan.hpp"
#include "plan/saved_experiment.hpp"
#include "results/result_file.hpp"

namespace cardlab::commands {
namespace {

// The settings that select a game and control its display, without changing how it is played.
plan::Settings display_settings() {
    const plan::Settings own = {
        {Key::count("game", "0", 0, static_cast<double>(kMaxCount) - 1, "The game to show, from 0"),
         "I"},
        {Key::count("result", "", 1, 1e4, "The result it belongs to, from 1, if there are several"),
         "N"},
        {Key::choice("format", {"table", "json", "csv"}, "Text, or one JSON event a line"),
         "table|json", Setting::kWholeRun},
    };
    return plan::combined({own, plan::shared_settings("width notation encoding")});
}

// A replay takes every flag of the run, so that the run's command can be pasted. The game's own
// --width comes first, and so wins.
plan::Request replay_request(const games::GameType* game) {
    plan::Settings of_run = plan::game_settings(game);
    const auto sweep =
        std::ranges::find(of_run, "sweep", [](const Setting& setting) { return setting.key.name; });
    return plan::Request(plan::combined({{of_run.begin(), sweep}, display_settings(), of_run}),
                         plan::kGame, game);
}

// The help shows only the flags that change the game.
void hide_what_changes_no_replay(plan::Settings& settings) {
    std::erase_if(settings, [](const Setting& setting) {
        const std::string& name = setting.key.name;
        if (setting.is(Setting::kWholeRun)) return name != "format" && !contains(name, "program");
        return name.starts_with("seconds_per") ||
               std::ranges::count(
                   split("games precision decide confidence exact measures baseline balance share",
                         ' '),
                   name) > 0;
    });
}

struct Replayable {
    plan::Plan plan;
    results::RunState run;
};

Replayable from_flags(const plan::Request& request) {
    if (request.has("balance")) throw InputError("replay a balance from the folder of its results");
    Replayable found = {plan::make_plan({&request, 1}), {}};
    found.run = plan::start_run(found.plan);
    found.run.stream = request.small_count("stream");
    return found;
}

Replayable from_folder(const std::filesystem::path& folder, const plan::Request& request,
                       const InputFiles& files) {
    if (!plan::holds_saved_experiment(folder)) {
        throw InputError(
            "{} holds no {} that cardlab saved; name the game, and give the flags of the run",
            folder.string(), plan::kSavedExperimentFile);
    }
    const plan::Request showing(display_settings());
    for (const auto& [name, values] : request.raw) {
        const bool chooses_games = name == "stream" || !request.find(name)->is(Setting::kWholeRun);
        if (showing.find(name) == nullptr && chooses_games) {
            throw InputError("{} cannot be used with a folder, which has its own settings",
                             values.back().origin);
        }
    }
    plan::RawSettings flags = request.raw;
    std::erase_if(flags, [](const auto& entry) { return !contains(entry.first, "program"); });
    const plan::Experiments experiments =
        plan::read_experiments(files.open(folder / plan::kSavedExperimentFile), files, flags);
    Replayable found = {plan::make_plan(experiments.requests), {}};
    found.run = plan::start_run(found.plan);
    const results::RunState saved = results::load_run(folder / results::kResultFile);
    found.run.stream = saved.stream;
    plan::add_trials_of(saved, found.plan, found.run);
    for (std::size_t at = 0; at < std::min(saved.results.size(), found.run.results.size()); ++at) {
        found.run.results[at].work = saved.results[at].work;
    }
    return found;
}

// Returns the index of the result to replay. Without --result, a folder shows its first
// result that has games.
std::size_t result_to_replay(const plan::Request& request, const results::RunState& run,
                             bool of_folder) {
    const std::vector<results::Result>& results = run.results;
    std::size_t chosen = results.size() == 1 ? 1 : 0;
    if (request.has("result")) {
        chosen = request.count("result");
    } else if (const auto first = std::ranges::find_if(results, &results::Result::game_tally);
               of_folder && chosen == 0 && first != results.end()) {
        chosen = static_cast<std::size_t>(first - results.begin()) + 1;
        terminal::warn(fmt::format("this is result {} of {}; --result N chooses another", chosen,
                                   results.size()));
    }
    if (chosen == 0 || chosen > results.size()) {
        throw InputError("{} {}; choose one with --result, from 1",
                         of_folder ? "it holds" : "these flags give",
                         counted(results.size(), "result"));
    }
    if (results[chosen - 1].game_tally() == nullptr) {
        throw InputError("{} plays no games, so there is none to replay",
                         results[chosen - 1].is_exact() ? "--exact" : "a test of shuffles");
    }
    return chosen - 1;
}

void check_was_played(const results::Result& result, std::uint64_t game) {
    const std::uint64_t games =
        result.stops_early() && !result.work.done.empty() ? result.work.done.end() : result.count();
    if (game >= games) {
        throw InputError("--game {} is not among {}, which are numbered from 0", game,
                         counted(games, "game"));
    }
}

unsigned stream_of(const results::RunState& run, const results::Result& result,
                   std::uint64_t game) {
    unsigned found = run.stream;
    for (const auto& [stream, ranges] : result.work.streams) {
        if (ranges.overlaps(Ranges({game, game + 1}))) found = stream;
    }
    if (found < games::kGeneralStream || found > games::kLatestStream) {
        throw InputError("--game {} is from random stream {}, which this cardlab cannot play", game,
                         found);
    }
    return found;
}

int run_replay(const Call& call) {
    const plan::Request& request = call.request;
    if (request.text("format") == "csv")
        throw InputError("--format must be table or json for a replay");
    const bool of_folder = !call.operands.empty();
    const Replayable found = of_folder ? from_folder(call.operands[0], request, call.context.files)
                                       : from_flags(request);
    const std::size_t at = result_to_replay(request, found.run, of_folder);
    const results::Result& result = found.run.results[at];
    games::ReplayOptions options = {request.count("game"), request.text("format") == "json", {}};
    if (request.has("notation")) options.notation = notation_named(request.text("notation"));
    if (request.has("width")) options.width = request.small_count("width");
    if (of_folder || request.has("games")) check_was_played(result, options.game);
    options.stream = stream_of(found.run, result, options.game);
    if (request.has("out") || request.has("games_csv") || request.has("moves_csv"))
        terminal::warn("a replay writes no files");

    games::Setup setup = std::get<games::Setup>(*found.plan.jobs[at]);
    for (games::PlayerConfig& player : setup.config.players)
        player.name = results::filled_in(player.name, result.sweep);
    games::replay(setup, result.name, options, terminal::print_data);
    return terminal::kDone;
}

}  // namespace

Command replay_command() {
    std::vector<std::string> examples = {"replay results/quickstart --game 17"};
    for (const games::GameType* game : games::game_types()) {
        if (!game->about().help.replay_example.empty())
            examples.push_back(game->about().help.replay_example);
    }
    return {
        .name = "replay",
        .summary = "Show one game of a run, move by move",
        .examples = examples,
        .games = games::game_names(),
        .takes_folder_for_game = true,
        .request = replay_request,
        .edit_help = hide_what_changes_no_replay,
        .run = run_replay,
    };
}

}  // namespace cardlab::commands
