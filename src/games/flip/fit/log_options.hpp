// What the user says about how to read logs of play.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab::flip {

// COLUMN=VALUE or COLUMN!=VALUE.
struct RowTest {
    std::string column;
    std::string value;
    bool is_negated = false;

    static RowTest parse(std::string_view text);
    // Values compare without case.
    bool holds_for(std::string_view cell) const;
};

// A column that the user names for a role, as in turn=round.
struct ColumnRole {
    std::string role;
    std::string column;

    // Reads a list with commas between its entries.
    static std::vector<ColumnRole> parse(std::string_view text);
    bool makes_files_people() const { return role == "player" && column == "file"; }
};

struct LogOptions {
    // The board's size, for a log that does not give it.
    std::optional<unsigned> pairs = {};
    std::optional<unsigned> width = {};

    std::vector<ColumnRole> roles = {};
    std::vector<RowTest> watch = {};  // a turn with such a row is seen, but not scored
    std::vector<RowTest> skip = {};   // a game with such a row is left out
    std::string group_column = {};    // of --by
    bool skips_bad_games = false;
};

}  // namespace cardlab::flip
