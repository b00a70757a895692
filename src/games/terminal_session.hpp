#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/sink.hpp"
#include "cards/uno_names.hpp"

namespace cardlab::games {

// A person at the terminal, who plays as the first of a setup's players.
struct TerminalSession {
    std::function<void(std::string_view page)> show_page;  // replaces the previous page
    // Shows the prompt and waits for a line. Throws if the person leaves.
    std::function<std::string(std::string_view prompt)> ask;
    unsigned columns = 80;  // of the terminal
    std::optional<Notation> notation = {};
    std::optional<std::string> log_path = {};
    Warn warn = {};
    // Lines to leave on the screen at the end, and a command to suggest after them. The game keeps
    // them up to date, since the person may leave at any time.
    std::string summary = {};
    std::vector<std::string> next_command = {};
};

}  // namespace cardlab::games
