#include "cli/arguments.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <CLI/CLI.hpp>

#include "base/text.hpp"
#include "cli/help.hpp"
#include "terminal/console.hpp"

namespace cardlab::cli {
namespace {

using commands::Command;

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

const Command& command_named(const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands::all_commands()) {
        if (command.name == name) return command;
        names.push_back(command.name);
    }
    throw InputError("{}", unknown_name("command", name, names));
}

// A folder that has a game's name is written ./NAME.
bool starts_with_folder(const Command& command, const std::vector<std::string>& rest) {
    std::error_code ignored;
    return command.takes_folder_for_game && !rest.empty() && games::find_game(rest[0]) == nullptr &&
           !rest[0].starts_with('-') && std::filesystem::is_directory(rest[0], ignored);
}

// Takes the name of the game off the front of `rest`.
const games::GameType* take_game(const Command& command, std::vector<std::string>& rest) {
    const std::string name = rest.empty() ? "" : rest.front();
    if (asks_for_help(name)) return games::find_game(command.games.front());
    std::vector<std::string> choices;
    for (const std::string& game : command.games) {
        choices.push_back(fmt::format("\"cardlab {} {}\"", command.name, game));
        if (!same_name(game, name)) continue;
        rest.erase(rest.begin());
        return games::find_game(game);
    }
    if (command.takes_folder_for_game) choices.emplace_back("a folder of results");
    throw InputError("{} needs a game first: {}", command.name, joined(choices, " or "));
}

// CLI11 only separates the arguments into flags and operands. Every value stays text, because
// CLI11's number parser reads -1 as 2^64-1 and refuses 1e6.
class FlagReader {
public:
    explicit FlagReader(const std::vector<Setting>& settings) : settings_(settings) {
        app_.allow_extras();
        app_.set_help_flag();
        for (const Setting& setting : settings_) {
            add_option(setting.flag(), setting);
            const std::string letter = {'-', setting.letter};
            if (setting.letter != '\0' && app_.get_option_no_throw(letter) == nullptr)
                add_option(letter, setting);
        }
    }

    // Returns the operands.
    std::vector<std::string> read(std::vector<std::string> words, plan::Request& request,
                                  const InputFiles& files) {
        std::ranges::reverse(words);
        try {
            app_.parse(words);
        } catch (const CLI::ArgumentMismatch& error) {
            const std::string_view message = error.what();
            const CLI::Option* const option =
                app_.get_option_no_throw(std::string(message.substr(0, message.find(':'))));
            throw InputError("{} needs a value",
                             option != nullptr ? setting_of_.at(option)->flag() : message);
        } catch (const CLI::ParseError& error) {
            throw InputError("{}", error.what());
        }
        plan::RawSettings by_shared_letter;
        std::map<const CLI::Option*, std::size_t> taken;
        for (const CLI::Option* option : app_.parse_order()) {
            const Setting& setting = *setting_of_.at(option);
            const std::string& text = option->results().at(taken[option]++);
            add_value(request.raw, setting, text, files);
            // Under `run`, -n is the count for games and shuffles alike.
            for (const Setting& other : settings_) {
                if (!option->get_snames().empty() && other.letter == setting.letter)
                    add_value(by_shared_letter, other, text, files);
            }
        }
        request.raw.merge(by_shared_letter);
        return operands();
    }

private:
    void add_option(const std::string& name, const Setting& setting) {
        CLI::Option* const option =
            setting.key.type == Key::Type::kSwitch ? app_.add_flag(name) : app_.add_option(name);
        setting_of_[option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)] = &setting;
    }

    static void add_value(plan::RawSettings& raw, const Setting& setting, const std::string& text,
                          const InputFiles& files) {
        if (text.starts_with("--"))
            throw InputError("{} needs a value, not {}", setting.flag(), text);
        std::vector<plan::RawSetting>& values = raw[setting.key.name];
        if (!setting.is(Setting::kRepeated)) values.clear();  // the last one wins
        values.push_back({text, setting.flag(), files});
    }

    std::vector<std::string> operands() const {
        std::vector<std::string> rest = app_.remaining();
        const auto end_of_flags = std::ranges::find(rest, "--");
        for (auto word = rest.begin(); word != end_of_flags; ++word) {
            if (word->size() < 2 || word->front() != '-') continue;
            std::vector<std::string> flags;
            for (const Setting& setting : settings_) flags.push_back(setting.flag());
            throw InputError("{}", unknown_name("flag", word->substr(0, word->find('=')), flags));
        }
        std::erase(rest, "--");
        return rest;
    }

    const std::vector<Setting>& settings_;
    CLI::App app_;
    std::map<const CLI::Option*, const Setting*> setting_of_;
};

void check_operands(const Command& command, const std::vector<std::string>& operands,
                    bool has_folder) {
    const std::size_t most = command.operands.ends_with("...")         ? operands.size()
                             : !command.operands.empty() || has_folder ? 1
                                                                       : 0;
    if (operands.size() > most) {
        throw InputError("unexpected {}; see \"cardlab {} --help\"", in_quotes(operands[most]),
                         command.name);
    }
}

}  // namespace

std::optional<Invocation> parse_arguments(const run::Context& context) {
    std::vector<std::string> words = context.words;
    if (words.size() > 2 && words[1] == "help") words = {words[0], words[2], "--help"};
    if (words.size() < 2 || words[1] == "help" || asks_for_help(words[1])) {
        terminal::print(overview());
        return std::nullopt;
    }
    if (words[1] == "--version" || words[1] == "-V") {
        terminal::print("cardlab " CARDLAB_VERSION "\n");
        return std::nullopt;
    }
    const Command& command = command_named(words[1]);
    std::vector<std::string> rest(words.begin() + 2, words.end());
    const bool has_folder = starts_with_folder(command, rest);
    plan::Request request =
        command.request(command.games.empty() || has_folder ? nullptr : take_game(command, rest));
    if (std::ranges::any_of(rest, asks_for_help)) {
        terminal::print(help_for(command, request));
        return std::nullopt;
    }
    const std::vector<std::string> operands =
        FlagReader(request.settings()).read(rest, request, context.files);
    check_operands(command, operands, has_folder);
    // A log often comes from another program than its deck file, which may then be in UTF-8.
    if (request.has("encoding"))
        context.files.assume_encoding(request.text("encoding"), request.is_for(plan::kAudit));
    return Invocation{command, {std::move(request), operands, context}};
}

}  // namespace cardlab::cli
