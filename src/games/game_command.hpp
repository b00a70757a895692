#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/sink.hpp"
#include "cardlab/core/options.hpp"
#include "games/summary.hpp"
#include "io/input_files.hpp"
#include "options/setting.hpp"

namespace cardlab::games {

struct Report;

// What a command is given to work with.
struct CommandCall {
    Options options;  // the checked value of each of its settings
    std::vector<std::string> operands;
    InputFiles files;
    // Every value of a setting that may be repeated.
    std::function<std::vector<std::string>(std::string_view setting)> all_given;
    Sink print;
    Sink say;  // a line on stderr
    bool is_quiet = false;
    // Runs task(0) to task(count - 1) on all threads, showing progress. A task must call the poll
    // often, which stops it by throwing.
    std::function<void(std::size_t count,
                       const std::function<void(std::size_t, const Poll&)>& task)>
        for_each_task;
    // For work in many short rounds: the same without progress, and progress apart. That returns
    // false once the user has asked to stop.
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>
        in_parallel;
    std::function<bool(std::uint64_t games_done, std::uint64_t games)> report_progress;
};

// A command of a game's own, beside the one that plays it. It has `run` or `report`.
struct GameCommand {
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Setting> settings;
    void (*run)(const CommandCall& call) = nullptr;
    // With this, the command also takes operands, --format, --out and --force.
    Report (*report)(const CommandCall& call) = nullptr;
    std::string operands = {};  // as the usage line shows them
    std::vector<std::string> csv_files = {};
    bool names_game = false;  // as in `cardlab train uno`
};

}  // namespace cardlab::games
