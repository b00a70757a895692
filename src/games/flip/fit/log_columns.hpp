#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cardlab::flip {

// The columns of a log of play, found by the names in its header.
struct LogColumns {
    using Column = std::optional<std::size_t>;

    struct OfFlip {
        Column place, row, column, card;
        bool has_place() const { return place || (row && column); }
    };

    Column result, game, turn, player, pairs, width, match;
    // The second entry is empty if the log has a row for each flip.
    std::array<OfFlip, 2> flips;

    bool has_whole_turns() const { return flips[1].has_place(); }
};

// Returns nothing unless the cells name a place column.
std::optional<LogColumns> read_log_header(const std::vector<std::string>& cells);

}  // namespace cardlab::flip
