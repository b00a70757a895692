#include "report/style.hpp"

#include <array>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace cardlab::report {
namespace {

std::string painted(bool color, results::Conclusion::Tone tone, std::string_view text) {
    constexpr std::array kCodes = {"1", "1;32", "1;31"};
    return color ? fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<std::size_t>(tone)],
                               printable(text))
                 : printable(text);
}

}  // namespace

std::string Style::bold(std::string_view text) const {
    return painted(color, results::Conclusion::Tone::kNeutral, text);
}

std::string Style::line(const results::Conclusion& conclusion) const {
    const std::string_view text = conclusion.text;
    const std::size_t start = conclusion.highlight_start;
    const std::size_t size = conclusion.highlight_size;
    if (size == 0) return printable(text) + "\n";
    return printable(text.substr(0, start)) +
           painted(color, conclusion.tone, text.substr(start, size)) +
           printable(text.substr(start + size)) + "\n";
}

}  // namespace cardlab::report
