// A command is one file here, NAME.cpp, which defines NAME_command(), and one line in registry.cpp.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "plan/request.hpp"
#include "run/batch.hpp"
#include "terminal/console.hpp"
#include "terminal/exit_code.hpp"

namespace cardlab::commands {

// One call of a command.
struct Call {
    plan::Request request;
    std::vector<std::string> operands;  // files, folders or a topic
    run::Context context;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<std::string> examples;  // without the "cardlab" in front, unless a pipe leads to it
    // The operands as the usage line shows them: none, one such as "[TOPIC]", or any number
    // such as "DIR...".
    std::string operands = {};
    // If this list is not empty, the first argument must name one of its games, or be a folder if
    // `takes_folder_for_game` is set.
    std::vector<std::string> games = {};
    bool takes_folder_for_game = false;
    // An empty request that takes the command's settings. `game` is null if none was named.
    std::function<plan::Request(const games::GameType* game)> request;
    // Edits the settings for --help, which otherwise shows all of them with their defaults.
    void (*edit_help)(plan::Settings& settings) = nullptr;
    bool runs_on_every_rank = false;  // under MPI; otherwise only on the first
    int (*run)(const Call& call);     // returns the exit code
};

// Makes Command::request for a command whose settings do not depend on a game.
inline auto takes(plan::Settings settings, plan::Purpose purpose = plan::kOther) {
    return [request = plan::Request(std::move(settings), purpose)](const games::GameType*) {
        return request;
    };
}

// The command that plays a game.
Command game_command(const games::GameType& game);

// Every command, in the order in which the help lists them.
std::span<const Command> all_commands();

}  // namespace cardlab::commands
