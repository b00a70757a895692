#include "cli/help.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/text_table.hpp"
#include "io/json.hpp"

namespace cardlab::cli {
namespace {

// With "cardlab" in front of each that is not empty.
std::vector<std::string> command_lines(const std::vector<std::string>& examples) {
    std::vector<std::string> lines;
    for (const std::string& example : examples) {
        if (!example.empty()) lines.push_back("cardlab " + example);
    }
    return lines;
}

std::vector<std::string> one_from_each_game(std::string games::GameHelp::*example) {
    std::vector<std::string> examples;
    for (const games::GameType* game : games::game_types())
        examples.push_back(game->about().help.*example);
    return command_lines(examples);
}

std::vector<Usage> game_usages() {
    std::vector<Usage> all;
    for (const games::GameType* game : games::game_types()) {
        const games::GameAbout& about = game->about();
        all.push_back({plan::kGame, about.name, "", about.help.summary,
                       command_lines(about.help.examples), game});
        for (const games::GameCommand& own : about.commands) {
            all.push_back({plan::kGameCommand, own.name,
                           own.names_game ? " " + about.name : own.operands, own.summary,
                           command_lines(own.examples), nullptr, &own});
        }
    }
    return all;
}

Usage play_usage() {
    std::vector<std::string> names;
    std::vector<std::string> examples;
    for (const games::GameType* game : games::game_types()) {
        if (!game->about().play_example.empty()) names.push_back(game->about().name);
        examples.push_back(game->about().play_example);
    }
    return {plan::kPlay, "play", " " + joined(names, "|"),
            "Play in the terminal, alone or against any players", command_lines(examples)};
}

std::vector<std::string> replay_examples() {
    std::vector<std::string> examples = one_from_each_game(&games::GameHelp::replay_example);
    examples.insert(examples.begin(), "cardlab replay results/quickstart --game 17");
    return examples;
}

// `replay` takes every flag of the run, so that a command can be pasted, but shows only those that
// change the game.
bool changes_a_replay(const Setting& setting) {
    const std::string& name = setting.key.name;
    if (setting.is(Setting::kWholeRun)) return name == "format" || contains(name, "program");
    return !name.starts_with("seconds_per") &&
           std::ranges::count(split("games precision confidence exact measures balance share", ' '),
                              name) == 0;
}

std::vector<Usage> general_usages() {
    return {
        play_usage(),
        {plan::kShuffle,
         "shuffle",
         "",
         "Test one of the built-in shuffles for bias",
         {"cardlab shuffle -a probe:passes=3 -a fisher-yates --cards 98 --shuffles 1e6",
          "cardlab shuffle -a 'riffle:passes={k}' --sweep k=4:16:2 --deck poker52 -n 1e5"}},
        {plan::kAudit,
         "audit",
         " FILE|-...",
         "Test a log of your own shuffles for bias",
         {"./my-shuffler | cardlab audit - --fail-on-bias",
          "cardlab audit hands.csv --deck poker52 --first 2",
          "cardlab audit lottery.csv --cards 49 --columns b1-b6 --rows 501-"}},
        {plan::kRun,
         "run",
         " [FILE|EXAMPLE]",
         "Run an experiment file, or an example from \"cardlab list experiments\"",
         {"cardlab run quickstart --out results/quickstart",
          "cardlab run plan.json --games 1e8 --out results/plan --resume"}},
        {plan::kMerge,
         "merge",
         " DIR...",
         "Add up the parts of a run that was made with --shard",
         {"cardlab merge parts/* --out results/whole"}},
        {plan::kReplay, "replay", " " + joined(games::game_names(), "|") + "|DIR",
         "Show one game of a run, move by move", replay_examples()},
        {plan::kDeal,
         "deal",
         "",
         "Print shuffled decks, as rows or as a board",
         {"cardlab deal --deck uno98 --width 14",
          "cardlab deal -a riffle --deck poker52 -n 1e4 | cardlab audit - --deck poker52"}},
        {plan::kList,
         "list",
         " [TOPIC]",
         "List the models, strategies, rules, shuffles, decks, tests and experiments",
         {"cardlab list", "cardlab list models"}},
        {plan::kSignature,
         "signature",
         "",
         "Print a hash that is the same for all builds that play the same games",
         {"cardlab signature"}},
    };
}

}  // namespace

std::span<const Usage> usages() {
    static const std::vector<Usage> kUsages = [] {
        std::vector<Usage> all = game_usages();
        for (const Usage& usage : general_usages()) all.push_back(usage);
        return all;
    }();
    return kUsages;
}

std::string commands_as_json() {
    Json commands = Json::object();
    for (const Usage& usage : usages()) {
        Json flags = Json::array();
        const plan::Request request = empty_request(usage, usage.game);
        for (const Setting& setting : request.settings()) {
            flags.push_back({{"flag", setting.flag()},
                             {"key", setting.file_key()},
                             {"switch", setting.key.type == Key::Type::kSwitch},
                             {"repeated", setting.is(Setting::kRepeated)},
                             {"default", setting.key.fallback},
                             {"help", setting.key.help}});
        }
        commands[usage.name] = {{"summary", usage.summary}, {"flags", flags}};
    }
    return Json{{"version", CARDLAB_VERSION}, {"commands", commands}}.dump(2) + "\n";
}

plan::Request empty_request(const Usage& usage, const games::GameType* game) {
    switch (usage.command) {
        case plan::kRun:
            return plan::Request(plan::kRun | plan::kExperimentKinds);
        case plan::kReplay:
            return plan::Request(plan::kReplay | plan::kGame, game);
        case plan::kGameCommand:
            return plan::Request(
                usage.command | (usage.game_command->report != nullptr ? plan::kReporting : 0),
                nullptr, usage.game_command->settings);
        default:
            return plan::Request(usage.command, game);
    }
}

std::string overview() {
    TextTable table("l");
    for (const Usage& usage : usages()) table.add({usage.name, usage.summary});
    return fmt::format(
        "cardlab plays millions of seeded card games, and tests shuffles for bias.\n\n"
        "Examples:\n"
        "  {}\n"
        "  cardlab shuffle -a probe:passes=3 -a fisher-yates\n"
        "  ./my-shuffler | cardlab audit - --fail-on-bias\n"
        "  cardlab-plot results/{}\n\n"
        "Usage: cardlab COMMAND [FLAGS]\n\n{}\n"
        "\"cardlab COMMAND --help\" shows a command's flags, and \"cardlab --version\" the "
        "version.\n",
        joined(one_from_each_game(&games::GameHelp::overview_example), "\n  "),
        games::game_names().front(), table.text("  "));
}

std::string help_for(const Usage& usage, const plan::Request& request) {
    TextTable table("l");
    for (const Setting& setting : request.settings()) {
        if (usage.command == plan::kReplay && !changes_a_replay(setting)) continue;
        const Key& key = setting.key;
        const bool shows_default = !key.fallback.empty() && key.type != Key::Type::kSwitch &&
                                   (usage.command != plan::kRun || setting.is(Setting::kWholeRun));
        const bool has_letter = setting.letter != '\0';
        table.add(
            {fmt::format("{}{} {}", has_letter ? fmt::format("-{}, ", setting.letter) : "    ",
                         setting.flag(), setting.placeholder),
             key.help + (shows_default
                             ? fmt::format(" (default: {})", replaced(key.fallback, " ", ", "))
                             : "")});
    }
    return fmt::format(
        "{}.\n\nExamples:\n  {}\n\nUsage: cardlab {}{} [FLAGS]\n\n{}\n\"cardlab list\" shows what "
        "a "
        "SPEC can name, with its keys.\n",
        usage.summary, joined(usage.examples, "\n  "), usage.name, usage.operands,
        table.text("  "));
}

}  // namespace cardlab::cli
