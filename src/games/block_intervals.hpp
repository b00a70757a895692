#pragma once

#include "games/summary.hpp"

namespace cardlab::games {

// Replaces the intervals of a summary, made as if games were independent, with those that follow
// from the tally's blocks.
void use_blocks(const Tally& tally, double z, Summary& summary);

}  // namespace cardlab::games
