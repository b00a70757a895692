#include "base/shell.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab {
namespace {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) || contains("_-+=:,./@%", {&c, 1});
    };
    // Within $'...' the shell turns each \xNN back into its byte.
    if (printable(word) != word)
        return fmt::format("$'{}'", printable(replaced(replaced(word, "\\", "\\\\"), "'", "\\'")));
    return !word.empty() && std::ranges::all_of(word, is_plain)
               ? word
               : fmt::format("'{}'", replaced(word, "'", "'\\''"));
}

}  // namespace

std::string shell_command(const std::vector<std::string>& words) {
    std::vector<std::string> quoted;
    for (const std::string& word : words) quoted.push_back(shell_word(word));
    return joined(quoted, " ");
}

}  // namespace cardlab
