#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/flip/grid.hpp"

namespace cardlab::flip {

// Spreadsheets and pandas turn 7 into 7.0, which these two functions undo.
std::optional<unsigned> read_whole(std::string_view text);
std::string as_label(std::string_view text);

// A player's name in one spelling: with its accents composed, and without the apostrophe that keeps
// a spreadsheet from running "@ann" as a formula.
std::string as_player_name(std::string_view text);

// Reads whether a turn matched. An empty cell means no.
std::optional<bool> read_mark(std::string_view text);

// Reads [2, 3] or (2 3).
std::optional<RowAndColumn> read_bracketed(std::string_view text);

// Rejoins an unquoted [2, 3] into one cell. A file without separators is split at blanks.
std::vector<std::string> rejoin_cells(const std::vector<std::string>& cells, bool splits_at_blanks);

}  // namespace cardlab::flip
