#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace cardlab::results {

// A value is stored as a number if it parses as one, so that JSON and plots treat it as numeric.
using SweepValue = std::variant<std::uint64_t, std::int64_t, double, std::string>;

// The value of each variable in one result.
using Sweep = std::vector<std::pair<std::string, SweepValue>>;

SweepValue read_sweep_value(const std::string& text);

// A number is spelled as in JSON.
std::string text_of(const SweepValue& value);
// 0 for a value that is text.
double number_of(const SweepValue& value);

// The values in words, as in "h = 5, n = 8".
std::string cell_text(const Sweep& sweep);

// Replaces each {VAR} in a player's name, which is stored as it was typed, by the variable's value.
std::string filled_in(std::string name, const Sweep& sweep);

}  // namespace cardlab::results
