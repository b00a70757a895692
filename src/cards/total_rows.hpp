#pragma once

#include <string_view>
#include <vector>

#include "tables/sheet.hpp"

namespace cardlab {

// `ends_list` admits words that only mean a total in the last row.
bool is_called_a_total(std::string_view label, bool ends_list);

// The `label,count` rows without the rows of totals. Warns of each row left out, and of each
// doubtful row kept.
std::vector<Sheet::Row> without_totals(const Sheet& sheet, std::vector<Sheet::Row> rows);

}  // namespace cardlab
