#include "games/flip/fit/log_options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/flip/fit/log_cells.hpp"

namespace cardlab::flip {

RowTest RowTest::parse(std::string_view text) {
    const std::size_t equals = text.find('=');
    std::string_view column = trimmed(text.substr(0, equals));
    const bool is_negated = column.ends_with('!');
    if (is_negated) column = trimmed(column.substr(0, column.size() - 1));
    if (equals == std::string_view::npos || column.empty())
        throw InputError("expected COLUMN=VALUE or COLUMN!=VALUE");
    return {std::string(column), as_name(text.substr(equals + 1)), is_negated};
}

bool RowTest::holds_for(std::string_view cell) const {
    return (lowercase(as_name(cell)) == lowercase(value)) != is_negated;
}

std::vector<ColumnRole> ColumnRole::parse(std::string_view text) {
    static const std::vector<std::string> kRoles = {
        "game",  "turn",   "player", "place",  "row",   "column", "card",    "match", "pairs",
        "width", "place1", "card1",  "place2", "card2", "row1",   "column1", "row2",  "column2"};
    std::vector<ColumnRole> roles;
    for (const std::string_view entry : split(text, ',')) {
        const std::size_t equals = entry.find('=');
        if (equals == std::string_view::npos || trimmed(entry.substr(equals + 1)).empty())
            throw InputError("expected ROLE=COLUMN, as in player=who,turn=round");
        const std::string role = lowercase(trimmed(entry.substr(0, equals)));
        if (std::ranges::count(kRoles, role) == 0)
            throw InputError("{}", unknown_name("role", role, kRoles));
        if (std::ranges::count(roles, role, &ColumnRole::role) > 0)
            throw InputError("{} is given twice", role);
        roles.push_back({role, std::string(trimmed(entry.substr(equals + 1)))});
    }
    return roles;
}

}  // namespace cardlab::flip
