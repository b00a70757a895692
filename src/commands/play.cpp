#include <algorithm>
#include <random>

#include "base/shell.hpp"
#include "commands/command.hpp"
#include "plan/plan.hpp"
#include "terminal/screen.hpp"

namespace cardlab::commands {
namespace {

plan::Request play_request(const games::GameType* game) {
    plan::Settings of_game;
    for (const games::GameType* each : games::game_types()) {
        if (game == nullptr || game == each)
            of_game = plan::combined({of_game, each->about().play_settings});
    }
    const plan::Settings own = {
        {Key::text("player", "", "An opponent, as MODEL[:key=value,...]; once for each"), "SPEC",
         Setting::kRepeated, 'p'},
        {Key::text("name", "You", "Your name, on the screen and in the log"), "NAME"},
        {Key::text("log", "", "Add each turn to this file, for cardlab fit"), "FILE"},
        {Key::count("games", "1", 1, 1e6, "Games to play"), "N", Setting::kPlain, 'n'},
        {Key::choice("seating", {"fixed", "random"},
                     "You first and the rest as listed, or a fresh seating each game"),
         "fixed|random"},
        {Key::text("rules", "", "The rules, as the game's own command takes them"), "SPEC"},
        {Key::text("shuffle", "fisher-yates", "The shuffle for the deal"), "SPEC"},
        {Key::count("seed", "", 0, 0x1p64,
                    "The same seed gives the same cards (default: a new one)"),
         "S"},
    };
    return plan::Request(
        plan::combined(
            {of_game, own, plan::shared_settings("notation encoding program_timeout quiet")}),
        plan::kOther, game);
}

// Converts the settings of `play` to those of a run, with a placeholder first
// player for the person.
plan::Request as_run(const plan::Request& play, const InputFiles& files) {
    plan::Request run = plan::Request::for_game(*play.game());
    const bool has_deck = std::ranges::any_of(play.settings(), [&](const Setting& setting) {
        return setting.is(Setting::kChoosesDeck) && play.has(setting.key.name);
    });
    for (const Setting& setting : play.settings()) {
        const std::string& name = setting.key.name;
        const bool is_default_deck = setting.is(Setting::kChoosesDeck) && !play.has(name);
        if (!setting.is(Setting::kRepeated)) play.value(name);
        if (run.find(name) != nullptr && !play.all(name).empty() && !(is_default_deck && has_deck))
            run.raw[name] = play.all(name);
    }
    // The default seed is random, since a person would remember a repeated board.
    if (!run.has("seed"))
        run.raw["seed"] = {{std::to_string(std::random_device()()), "--seed", files}};

    const std::string name = play.text("name");
    if (contains(name, "\"")) throw InputError("--name cannot hold a double quote");
    std::vector<plan::RawSetting>& players = run.raw["player"];
    players.insert(players.begin(), {fmt::format("none:name=\"{}\"", name), "--player", files});
    return run;
}

int run_play(const Call& call) {
    const plan::Request& request = call.request;
    const plan::Request run = as_run(request, call.context.files);
    const plan::Plan plan = plan::make_plan({&run, 1});
    const auto& setup = std::get<games::Setup>(*plan.jobs[0]);

    games::TerminalSession session = {.show_page = {},
                                      .ask = terminal::Screen::ask,
                                      .columns = terminal::Screen::columns(),
                                      .warn = terminal::warn};
    if (request.has("notation")) session.notation = notation_named(request.text("notation"));
    if (request.has("log")) session.log_path = request.text("log");
    terminal::catch_interrupts(true);
    try {
        terminal::Screen screen;
        session.show_page = [&](std::string_view page) { screen.show_page(page); };
        setup.type().play_with_person(setup, session);
    } catch (const terminal::PersonLeft&) {
        session.summary += "Stopped.\n";
    }

    terminal::print(fmt::format("\n{}The seed was {}.\n", session.summary, setup.config.seed));
    if (!session.next_command.empty()) {
        session.next_command.insert(session.next_command.begin(), "cardlab");
        terminal::print(
            fmt::format("To see which memory you have: {}\n", shell_command(session.next_command)));
    }
    return terminal::done_or_interrupted();
}

}  // namespace

Command play_command() {
    Command command = {.name = "play",
                       .summary = "Play in the terminal, alone or against any players",
                       .examples = {},
                       .request = play_request,
                       .run = run_play};
    for (const games::GameType* game : games::game_types()) {
        if (game->about().play_example.empty()) continue;
        command.games.push_back(game->about().name);
        command.examples.push_back(game->about().play_example);
    }
    return command;
}

}  // namespace cardlab::commands
