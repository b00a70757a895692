#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace cardlab {
namespace {

constexpr std::size_t kLongestQuote = 60;

char name_letter(char c) {
    if (c == '-') return '_';
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// Damerau-Levenshtein distance (optimal string alignment): swapping two neighbors is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
    const auto same = [&](std::size_t i, std::size_t j) {
        return name_letter(a[i - 1]) == name_letter(b[j - 1]);
    };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

// Takes the leading digits off `text` and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    static constexpr std::array<std::string_view, 8> kBlanks = {
        " ", "\t", "\r", "\n", "\u00a0", "\u3000", "\u200b", "\ufeff"};
    const auto is_solid = [](char c) { return c > ' ' && c <= '~'; };
    for (std::size_t before = 0; !text.empty() && before != text.size();) {
        if (is_solid(text.front()) && is_solid(text.back())) break;
        before = text.size();
        for (const std::string_view blank : kBlanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, name_letter, name_letter);
}

bool natural_less(std::string_view a, std::string_view b) {
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        if (is_digit(left[0]) && is_digit(right[0])) {
            const std::string_view x = take_number(left);
            const std::string_view y = take_number(right);
            if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (left[0] != right[0]) {
            return left.substr(0, 1) < right.substr(0, 1);
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.size() != right.size() ? left.empty() : a < b;
}

std::string in_quotes(std::string_view text) {
    const std::string_view start = leading_characters(text, kLongestQuote);
    return fmt::format("\"{}{}\"", printable(start), start.size() < text.size() ? "..." : "");
}

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> choices) {
    const std::string complaint = fmt::format("unknown {} {}", what, in_quotes(name));
    if (choices.empty()) return complaint + "; there are none";
    const std::string_view start = name.substr(0, kLongestQuote);
    const auto distance = [&](const std::string& choice) { return edit_distance(start, choice); };
    const std::string& nearest = *std::ranges::min_element(choices, {}, distance);
    if (distance(nearest) <= (start.size() + 1) / 3) {
        return fmt::format("{}; did you mean \"{}\"?", complaint, nearest);
    }
    return fmt::format("{}; choose from {}", complaint, joined(choices));
}

}  // namespace cardlab
