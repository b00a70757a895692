#include "base/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab {
namespace {

template <class Number>
std::optional<Number> read_whole_text(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

// Takes "e6" or "M" off the end of `text`, and returns the power of ten it stands for.
std::optional<int> take_exponent(std::string_view& text) {
    constexpr std::string_view kSuffixes = "kKmMgGtT";
    if (const auto at = kSuffixes.find(text.back()); at != std::string_view::npos) {
        text.remove_suffix(1);
        return 3 * (static_cast<int>(at) / 2 + 1);
    }
    const auto at = text.find_first_of("eE");
    if (at == std::string_view::npos) return 0;
    const auto exponent = read_whole_text<std::int8_t>(text.substr(at + 1));
    text = text.substr(0, at);
    return exponent;
}

}  // namespace

bool has_valid_digit_groups(std::string_view text, char mark) {
    const std::vector<std::string_view> groups = split(text, mark);
    return groups.size() == 1 ||
           (!groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
            std::all_of(groups.begin() + 1, groups.end(),
                        [](auto group) { return group.size() == 3; }));
}

std::optional<Wide> read_wide(std::string_view text) {
    constexpr std::size_t kDigitsThatFit = 38;
    if (text.empty() || text.size() > kDigitsThatFit || !std::ranges::all_of(text, is_digit)) {
        return std::nullopt;
    }
    Wide number = 0;
    for (const char digit : text) number = number * 10 + static_cast<unsigned>(digit - '0');
    return number;
}

std::optional<std::uint64_t> read_count(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || !is_digit(text[0]) || !has_valid_digit_groups(text, ','))
        return std::nullopt;
    // Before a suffix, as in 1,25M, the comma is more likely a decimal one.
    if (contains(text, ",") && text.find_first_not_of("0123456789,") != std::string_view::npos)
        return std::nullopt;
    const std::optional<int> exponent = take_exponent(text);
    if (!exponent) return std::nullopt;

    std::string digits = replaced(replaced(text, ",", ""), "_", "");
    int power = *exponent;
    if (const auto point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        power -= static_cast<int>(digits.size() - point);
    }
    const std::optional<Wide> mantissa = read_wide(digits);
    if (!mantissa) return std::nullopt;
    constexpr Wide kLargest = std::numeric_limits<std::uint64_t>::max();
    Wide count = *mantissa;
    for (; power < 0 && count % 10 == 0; ++power) count /= 10;
    for (; power > 0 && count <= kLargest; --power) count *= 10;
    if (power != 0 || count > kLargest) return std::nullopt;
    return static_cast<std::uint64_t>(count);
}

std::optional<double> read_real(std::string_view text) {
    const std::optional<double> number = read_whole_text<double>(trimmed(text));
    if (!number || !std::isfinite(*number)) return std::nullopt;
    return *number + 0.0;  // no negative zero
}

std::optional<double> read_table_number(std::string_view text) {
    std::string number = replaced(replaced(narrowed(trimmed(text)), ",", "."), "\u2212", "-");
    if (!number.ends_with('%')) return read_real(number);
    number.pop_back();
    // Shifting the point in the text keeps 7% the same double as 0.07.
    return read_real(std::string(trimmed(number)) + "e-2");
}

std::string grouped(std::uint64_t count) {
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace cardlab
