#pragma once

#include "games/summary.hpp"

namespace cardlab::games {

// Replaces a summary's intervals, which assume independent games, with intervals that treat the
// tally's blocks of duplicate deals as the independent units.
void use_blocks(const Tally& tally, double z, Summary& summary);

}  // namespace cardlab::games
