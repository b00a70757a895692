#include <algorithm>
#include <random>

#include "cli/commands.hpp"
#include "plan/plan.hpp"
#include "run/resume_command.hpp"
#include "terminal/console.hpp"
#include "terminal/screen.hpp"
#include "terminal/signals.hpp"

namespace cardlab::cli {
namespace {

// The games as a run would plan them, with a stand-in for the person as the first player.
plan::Request as_run(const plan::Request& play, const InputFiles& files) {
    plan::Request run(plan::kGame, play.game());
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
    // A board that came again would be remembered.
    if (!run.has("seed"))
        run.raw["seed"] = {{std::to_string(std::random_device()()), "--seed", files}};

    const std::string name = play.text("name");
    if (contains(name, "\"")) throw InputError("--name cannot hold a double quote");
    std::vector<plan::RawSetting>& players = run.raw["player"];
    players.insert(players.begin(), {fmt::format("none:name=\"{}\"", name), "--player", files});
    return run;
}

}  // namespace

int run_play(const Invocation& call, const InputFiles& files) {
    const plan::Request& request = call.request;
    const plan::Request run = as_run(request, files);
    const plan::Plan plan = plan::make_plan({&run, 1});
    const auto& setup = std::get<games::Setup>(*plan.jobs[0]);

    games::Sitting sitting = {
        .show_page = {}, .ask = Screen::ask, .columns = Screen::columns(), .warn = warn};
    if (request.has("notation")) sitting.notation = notation_named(request.text("notation"));
    if (request.has("log")) sitting.log_path = request.text("log");
    catch_interrupts(true);
    try {
        Screen screen;
        sitting.show_page = [&](std::string_view page) { screen.show_page(page); };
        setup.type().play_with_person(setup, sitting);
    } catch (const PersonLeft&) {
        sitting.summary += "Stopped.\n";
    }

    print(fmt::format("\n{}The seed was {}.\n", sitting.summary, setup.config.seed));
    if (!sitting.next_command.empty()) {
        sitting.next_command.insert(sitting.next_command.begin(), "cardlab");
        print(
            fmt::format("To see which memory you have: {}\n", shell_command(sitting.next_command)));
    }
    return interrupting_signal() != 0 ? kInterrupted + interrupting_signal() : kDone;
}

}  // namespace cardlab::cli
