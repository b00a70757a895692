#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/flip/grid.hpp"

namespace cardlab::flip {

// Spreadsheets and pandas turn 7 into 7.0, which these two undo.
std::optional<unsigned> read_whole(std::string_view text);
std::string as_label(std::string_view text);

// Whether a turn matched. An empty cell says no.
std::optional<bool> read_mark(std::string_view text);

// [2, 3] or (2 3).
std::optional<RowAndColumn> read_bracketed(std::string_view text);

// With [2, 3] as one cell, though it had no quotes. A file without separators is split at blanks.
std::vector<std::string> mended_cells(const std::vector<std::string>& cells, bool splits_at_blanks);

}  // namespace cardlab::flip
