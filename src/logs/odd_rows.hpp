// Rows that are no deal: which may be passed over, and which could be a shuffle that failed.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cardlab::logs {

using Cells = std::span<const std::string_view>;

// What a program prints where it has no value.
bool stands_for_nothing(std::string_view cell);
// Whether every cell stands for a missing value, apart from a row number and a time.
bool holds_nothing(Cells cells);
// "ERROR", "ValueError: ..." or "Traceback (...", but not a title about errors.
bool is_error_message(std::string_view line);
// One of the first cells calls the row a total or an average.
bool is_summary_row(Cells cells);
// A line without its digits, in which the headings "Round 1" and "Round 2" agree.
std::string shape_of(std::string_view line);

}  // namespace cardlab::logs
