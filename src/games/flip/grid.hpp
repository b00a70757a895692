#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/config.hpp"

namespace cardlab::flip {

// The layout of the places in rows. Cards do not move to fill gaps.
struct Grid {
    unsigned width = 1;
    unsigned places = 0;

    // The grid is --width wide, or else as near a square as whole rows allow, and no taller than
    // wide.
    static Grid of(const games::Config& config);

    // Visits the neighbors above, left, right and below, in that order.
    template <class Action>
    void for_each_neighbor(unsigned place, Action action) const {
        if (place >= width) action(place - width);
        if (place % width > 0) action(place - 1);
        if (place % width + 1 < width && place + 1 < places) action(place + 1);
        if (place + width < places) action(place + width);
    }
};

// The row and the column count from 0.
struct RowAndColumn {
    unsigned row = 0;
    unsigned column = 0;
};

// Cells are named as in a spreadsheet: b3 is the second column of the third row, and aa follows z.
std::string column_letters(unsigned column);
std::string cell_name(const Grid& grid, unsigned place);
std::optional<RowAndColumn> read_cell_name(std::string_view text);

}  // namespace cardlab::flip
