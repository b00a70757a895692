// Rows that are no deal: which may be passed over, and which could be a shuffle that failed.
#pragma once

#include <string>
#include <string_view>

#include "logs/layouts/row.hpp"

namespace cardlab::logs {

// What a program prints where it has no value.
bool stands_for_nothing(std::string_view cell);
// Whether every cell stands for a missing value, apart from a row number and a time.
bool holds_nothing(Cells cells);
// "ERROR", "ValueError: ..." or "Traceback (...", but not "Error analysis" or "failed: 0".
bool is_error_message(std::string_view line);
// "Round 2", "Results:" or "-----", with no word of an error.
bool looks_like_heading(std::string_view line);
// One of the first cells calls the row a total or an average.
bool is_summary_row(Cells cells);
// Whether the cells begin..end-1 count up from 0 or 1, as "c1,c2,c3" and "Ball 1,2,3" do.
bool numbers_its_columns(Cells cells, std::size_t begin, std::size_t end);
// A line without its digits, in which the headings "Round 1" and "Round 2" agree.
std::string shape_of(std::string_view line);

}  // namespace cardlab::logs
