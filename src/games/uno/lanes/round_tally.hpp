#pragma once

#include <span>

#include "games/uno/lanes/batch.hpp"

namespace cardlab::uno::in_lanes {

// Adds games of one round each, without --measures. The result is the same as recording each
// outcome, but only the winner scores, so the other seats need not be visited.
void tally_rounds(std::span<const GameRecord> games, const games::Pace& pace, games::Tally& tally);

}  // namespace cardlab::uno::in_lanes
