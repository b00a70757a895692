#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace cardlab {

// A pseudo-delimiter that stands for any run of blanks, commas, semicolons, bars and double quotes.
constexpr char kAnySeparator = '\x1f';

// Cuts a row at `delimiter`, where ' ' stands for any run of blanks. Cells come trimmed and without
// their quotes, and empty ones at the end are dropped. The cells point into `row`, so a quote
// doubled inside a quoted cell stays doubled. The rest of a row that has `most_cells` is ignored.
void split_cells(std::string_view row, char delimiter, std::vector<std::string_view>& cells,
                 std::size_t most_cells = std::string_view::npos);

// Whether a quoted cell is still open at the end of the line.
bool ends_inside_quotes(std::string_view line);

// The length of the first row of `text`, which is its first line unless a quoted cell holds a line
// break. A quote that is never closed at the end of a cell is ordinary text.
std::size_t row_length(std::string_view text);

// Whether a line holds nothing but blanks and separators, or is a `#` comment.
bool is_blank_or_comment(std::string_view line);

}  // namespace cardlab
