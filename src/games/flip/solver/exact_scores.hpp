#pragma once

#include <array>
#include <functional>

#include "games/flip/solver/exact_steps.hpp"
#include "games/summary.hpp"

namespace cardlab::flip {

using ExactScores = std::array<unsigned, kMaxExactPlayers>;

// Reports every way the game can end. The same scores may come more than once.
void for_each_ending(
    const ExactTable& table, const games::Poll& poll,
    const std::function<void(const ExactScores&, double chance, bool stalemate)>& report);

// The moments of the number of turns, over every way that the game can go.
PathMoments all_paths(const ExactTable& table, const games::Poll& poll);

}  // namespace cardlab::flip
