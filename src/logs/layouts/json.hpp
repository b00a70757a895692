// JSON and JSON Lines, streamed one record at a time. A record is a row, and its keys are columns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "logs/layouts/json_record.hpp"
#include "logs/layouts/row.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {

// One level on the way from the top of the file down to the records.
struct JsonStep {
    std::optional<std::string> key;  // the member to enter, or else every item
    bool any_table = false;          // other members are entered too, if they are lists of lists
};

struct JsonFormat {
    std::vector<JsonStep> path;
    std::vector<std::string> keys;  // the columns
    bool spreads_lists = false;     // each item of a list is a cell, as is each card of "4 17 23"
};

// Whether the text starts with two opening brackets.
bool starts_list_of_lists(std::string_view text);

// A record with fewer than half of the keys is a remark, unless it reports an error.
RowStream json_rows(RowReader text, JsonFormat format, Warn warn);

}  // namespace cardlab::logs
