#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/flip/grid.hpp"

namespace cardlab::flip {

struct FaceUp {
    unsigned place;
    std::string label;
};

// The board with lettered columns and numbered rows. Labels wider than `cell_width` show as stars.
std::string board_page(const Grid& grid, const std::vector<bool>& on_table,
                       std::span<const FaceUp> face_up, std::size_t cell_width);

// The width of the widest label, or less if the board would not fit. The width never depends on
// where the cards lie, so it gives nothing away.
std::size_t cell_width_for(const Grid& grid, std::span<const std::string> labels, unsigned columns);

}  // namespace cardlab::flip
