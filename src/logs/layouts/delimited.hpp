// Delimited text: CSV and its like, with a row on each line.
#pragma once

#include "cardlab/core/input_file.hpp"
#include "logs/layouts/row.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {

// If `prefix_end` is not '\0', the text up to the last such character is the row's lead.
RowStream delimited_rows(RowReader text, char delimiter, char prefix_end, Warn warn);

}  // namespace cardlab::logs
