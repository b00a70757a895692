#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/flip/fit/logged_game.hpp"

namespace cardlab::flip {

// Spreadsheets and pandas turn 7 into 7.0, which these two functions undo.
std::optional<unsigned> read_whole(std::string_view text);
std::string as_label(std::string_view text);

// A name, such as a player's, in one spelling: with its accents composed, and without the
// apostrophe that keeps a spreadsheet from running "@ann" as a formula.
std::string as_name(std::string_view text);

// Reads whether a turn matched. An empty cell means no.
std::optional<bool> read_mark(std::string_view text);

struct LoggedPlace {
    RowAndColumn spot;
    PlaceStyle style;
};

// Reads a number, b3, [2, 3] or (2 3).
std::optional<LoggedPlace> read_place_cell(std::string_view text);
// Reads two numbers, or a letter and a number in either order.
std::optional<LoggedPlace> read_row_and_column(std::string_view row, std::string_view column);

// Rejoins an unquoted [2, 3] into one cell. A file without separators is split at blanks.
std::vector<std::string> rejoin_cells(const std::vector<std::string>& cells, bool splits_at_blanks);

}  // namespace cardlab::flip
