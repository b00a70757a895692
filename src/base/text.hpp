#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_whole_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// The text without the blanks at either end, no-break and ideographic spaces included.
std::string_view trimmed(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");

// Whether two names are the same to a user: case is ignored, and `-` equals `_`.
bool same_name(std::string_view a, std::string_view b);

// Orders runs of digits by their value, so that "card 2" comes before "card 10".
bool natural_less(std::string_view a, std::string_view b);

// The text in quotes, cut to a length that fits in a one-line message.
std::string in_quotes(std::string_view text);

// The message `unknown key "halflife"; did you mean "half_life"?`, or one that lists the choices if
// none is close.
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> choices);

}  // namespace cardlab
