#pragma once

#include "tables/sheet.hpp"

namespace cardlab {

// Checks a deck file with no counts and no known header, in which every cell is a card. Drops a
// first row that is plainly a header, and warns of cells that may not be cards.
void check_bare_labels(Sheet& sheet);

}  // namespace cardlab
