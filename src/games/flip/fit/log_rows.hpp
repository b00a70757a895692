#pragma once

#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/flip/fit/column_report.hpp"
#include "games/flip/fit/logged_game.hpp"

namespace cardlab::flip {

struct LoggedGames {
    std::vector<LoggedGame> games;
    bool names_players = false;
};

// Reads the games of a log that has a row for each flip or for each turn. A row that cannot be read
// spoils only its own game.
LoggedGames read_logged_games(const InputFile& file, const LogOptions& options,
                              ColumnReport& report);

}  // namespace cardlab::flip
