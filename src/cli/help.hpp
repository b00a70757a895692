#pragma once

#include <span>
#include <string>
#include <vector>

#include "plan/request.hpp"

namespace cardlab::cli {

// One command, as the help shows it.
struct Usage {
    plan::Command command;
    std::string name;
    std::string operands;  // as the usage line shows them
    std::string summary;
    std::vector<std::string> examples;
    const games::GameType* game = nullptr;             // for kGame
    const games::GameCommand* game_command = nullptr;  // for kGameCommand
};

std::span<const Usage> usages();

// It takes the flags of the command. A replay of no `game` takes those of every game.
plan::Request empty_request(const Usage& usage, const games::GameType* game);

// Every command with its flags, from which the Python package takes its keywords.
std::string commands_as_json();

std::string overview();
std::string help_for(const Usage& usage, const plan::Request& request);

}  // namespace cardlab::cli
