#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/flip/grid.hpp"

namespace cardlab::flip {

// A turn as it was logged, not yet checked against the other turns.
struct LoggedTurn {
    struct Flip {
        std::size_t line = 0;
        std::string as_written;
        RowAndColumn spot;  // from 0; a plain number is a column of row 0
        std::string card;   // empty if the log has none
    };

    std::string player;
    Flip first;
    Flip second;
    std::optional<bool> matched;
};

struct LoggedGame {
    std::vector<LoggedTurn> turns;
    bool has_rows = false;  // whether its places come as rows and columns
    std::optional<unsigned> pairs = {};
    std::optional<unsigned> width = {};
};

// Reads the games of a log that has a row for each flip or for each turn.
std::vector<LoggedGame> read_logged_games(const InputFile& file);

}  // namespace cardlab::flip
