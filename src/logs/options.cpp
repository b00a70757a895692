#include "logs/options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/shell.hpp"
#include "base/unicode.hpp"

namespace cardlab::logs {

namespace {

Rows parse_range(std::string_view text, std::string_view what) {
    const std::size_t dash = text.find('-');
    const std::optional<std::uint64_t> first = read_count(text.substr(0, dash));
    const std::string_view rest = dash == std::string_view::npos ? text : text.substr(dash + 1);
    const std::optional<std::uint64_t> last = rest.empty() ? Rows().last : read_count(rest);
    if (!first || !last || *first == 0 || *first > *last || *first > Rows().last / 2) {
        throw InputError("expected the first and last {}, from 1, as in 3-15 or 3-", what);
    }
    return {*first, *last};
}

}  // namespace

Rows Rows::parse(std::string_view text) {
    return parse_range(text, "row");
}

std::optional<Columns> Columns::parse(std::string_view text) {
    if (text.find_first_not_of("0123456789-") != std::string_view::npos) return std::nullopt;
    const auto [first, last] = parse_range(text, "column");
    return Columns{first - 1, last};
}

std::string Columns::text() const {
    return fmt::format("{}-{}", begin + 1, end == kToTheEnd ? "" : std::to_string(end));
}

bool has_names(std::string_view columns) {
    return columns.find_first_not_of("0123456789-+, ") != std::string_view::npos;
}

char parse_delimiter(std::string_view text) {
    if (text == "tab" || text == "\\t") return '\t';
    if (text == "space") return ' ';
    if (text.size() != 1 || text[0] == '\n' || text[0] == '"' || !is_utf8(text)) {
        throw InputError("expected one ASCII character, or tab or space");
    }
    return text[0];
}

std::string LogOptions::command_with(const Flags& changes) const {
    std::vector<std::string> words = {"cardlab", "audit"};
    words.insert(words.end(), paths.begin(), paths.end());
    Flags all = flags;
    std::erase_if(all, [&](const auto& flag) {
        return std::ranges::count(changes, flag.first, &Flags::value_type::first) > 0;
    });
    all.insert(all.end(), changes.begin(), changes.end());
    for (const auto& [flag, value] : all) {
        words.push_back(flag);
        if (!value.empty()) words.push_back(value);
    }
    return shell_command(words);
}

}  // namespace cardlab::logs
