#include "cli/help.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/text_table.hpp"

namespace cardlab::cli {
namespace {

std::string example_lines(const std::vector<std::string>& examples) {
    std::string lines;
    for (const std::string& example : examples) {
        if (!example.empty())
            lines += (example.starts_with("./") ? "  " : "  cardlab ") + example + "\n";
    }
    return lines;
}

std::string operands_of(const commands::Command& command) {
    std::vector<std::string> choices = command.games;
    if (command.takes_folder_for_game) choices.emplace_back("DIR");
    const std::string operands = choices.empty() ? command.operands : joined(choices, "|");
    return operands.empty() ? "" : " " + operands;
}

std::string flag_lines(const plan::Settings& settings) {
    TextTable table("l");
    for (const Setting& setting : settings) {
        const Key& key = setting.key;
        const bool shows_default = !key.fallback.empty() && key.type != Key::Type::kSwitch;
        const std::string letter =
            setting.letter != '\0' ? fmt::format("-{}, ", setting.letter) : "    ";
        table.add({fmt::format("{}{} {}", letter, setting.flag(), setting.placeholder),
                   key.help + (shows_default ? fmt::format(" (default: {})",
                                                           replaced(key.fallback, " ", ", "))
                                             : "")});
    }
    return table.text("  ");
}

}  // namespace

std::string overview() {
    TextTable table("l");
    for (const commands::Command& command : commands::all_commands())
        table.add({command.name, command.summary});
    std::vector<std::string> examples;
    for (const games::GameType* game : games::game_types())
        examples.push_back(game->about().help.overview_example);
    return fmt::format(
        "cardlab plays millions of seeded card games, and tests shuffles for bias.\n\n"
        "Examples:\n{}"
        "  cardlab shuffle -a probe:passes=3 -a fisher-yates\n"
        "  ./my-shuffler | cardlab audit - --fail-on-bias\n"
        "  cardlab-plot results/{}\n\n"
        "Usage: cardlab COMMAND [FLAGS]\n\n{}\n"
        "\"cardlab COMMAND --help\" shows a command's flags, and \"cardlab --version\" the "
        "version.\n",
        example_lines(examples), games::game_names().front(), table.text("  "));
}

std::string help_for(const commands::Command& command, const plan::Request& request) {
    plan::Settings settings = request.settings();
    if (command.edit_help != nullptr) command.edit_help(settings);
    return fmt::format(
        "{}.\n\nExamples:\n{}\nUsage: cardlab {}{} [FLAGS]\n\n{}\n"
        "\"cardlab list\" shows what a SPEC can name, with its keys.\n",
        command.summary, example_lines(command.examples), command.name, operands_of(command),
        flag_lines(settings));
}

}  // namespace cardlab::cli
