// Lists as Python, NumPy, Java and Node print them. Each innermost list is a row, however it is
// wrapped over lines.
#pragma once

#include "cardlab/core/input_file.hpp"
#include "logs/layouts/row.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {

// `opening` is one of [ ( {. A line without a list is a remark, and `None` in place of a list is a
// failure.
RowStream list_rows(RowReader text, char opening, char delimiter, Warn warn);

// Node and NumPy print "..." for most of a long list.
void refuse_abridgment(std::string_view cell, std::uint64_t line);

}  // namespace cardlab::logs
