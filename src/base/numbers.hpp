#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cardlab/core/wide.hpp"

namespace cardlab {

// A whole number written as 1000000, 1e6, 1_000_000, 1,000,000 or 1M, read without rounding.
std::optional<std::uint64_t> read_count(std::string_view text);

// A finite decimal number, the same in any locale.
std::optional<double> read_real(std::string_view text);

// A number from a table, where 0,5 and 50% mean 0.5.
std::optional<double> read_table_number(std::string_view text);

// A number in plain digits, the form in which 128-bit sums are saved.
std::optional<Wide> read_wide(std::string_view text);

// Formats 1234567 as "1,234,567".
std::string grouped(std::uint64_t count);

// A count with its noun: "1 game", "2,000 games".
std::string counted(std::uint64_t count, std::string_view noun);

// Whether the mark stands only between groups of three: "1,5" is a decimal comma, not fifteen.
bool has_valid_digit_groups(std::string_view text, char mark);

}  // namespace cardlab
