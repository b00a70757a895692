#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/flip/fit/log_options.hpp"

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
    // The columns that the options name, in the order of their tests.
    std::vector<std::size_t> watch = {};
    std::vector<std::size_t> skip = {};
    Column group = {};

    // Each column that is read, with what it is read as.
    std::vector<std::pair<std::size_t, std::string>> uses() const;
    bool has_whole_turns() const { return flips[1].has_place(); }
};

// Returns nothing unless the cells name a place column. Throws if they do, but lack a column
// that the options name.
std::optional<LogColumns> read_log_header(const std::vector<std::string>& cells,
                                          const LogOptions& options);

}  // namespace cardlab::flip
