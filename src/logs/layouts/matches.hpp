// Any other text, by --match: lines that match are rows, and the pattern's groups hold the cards.
#pragma once

#include <string>

#include "logs/layouts/row.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {

// Refuses a pattern that is not in RE2's syntax.
unsigned count_groups(const std::string& pattern);

// Each group is cut at the delimiter. A pattern without groups counts as one group.
RowStream matched_rows(RowReader text, const std::string& pattern, char delimiter);

// Lines such as "1. Penny Lane", each as one cell without its number. Other lines are gaps, unless
// they report a failure.
RowStream numbered_rows(RowReader text);

}  // namespace cardlab::logs
