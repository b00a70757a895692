// A game as a log has it, not yet checked against the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/flip/grid.hpp"

namespace cardlab::flip {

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
    bool is_watched = false;
    bool follows_unread_row = false;  // so another turn may have come before it
};

// What the rows of one player of a game show besides their turns.
struct PlayerRows {
    std::string group;
    bool is_skipped = false;
    std::string fault = {};  // the first row that could not be read, as an error message
    std::string gap = {};    // the first gap in a column that counts the flips, likewise
};

enum class PlaceStyle : std::uint8_t { kNumber, kRowAndColumn, kLettered, kName };

struct LoggedGame {
    std::vector<LoggedTurn> turns;
    std::map<std::string, PlayerRows> players = {};
    PlaceStyle style = PlaceStyle::kNumber;
    std::optional<unsigned> pairs = {};
    std::optional<unsigned> width = {};

    bool has_rows() const {
        return style == PlaceStyle::kRowAndColumn || style == PlaceStyle::kLettered;
    }
};

// Players who share a game's number may have played alone. Gives each of those a game of its own.
std::vector<LoggedGame> split_solitaires(std::vector<LoggedGame> games);

// Numbers the places of a file's games from 0: named places as they appear in each game, and others
// as they are if the file has a 0.
void number_places(std::vector<LoggedGame>& games);

}  // namespace cardlab::flip
