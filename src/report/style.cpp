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
    const std::string_view highlight = conclusion.highlight;
    if (highlight.empty()) return printable(text) + "\n";
    const std::size_t start = text.find(highlight);
    return printable(text.substr(0, start)) + painted(color, conclusion.tone, highlight) +
           printable(text.substr(start + highlight.size())) + "\n";
}

}  // namespace cardlab::report
