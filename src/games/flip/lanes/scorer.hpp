#pragma once

#include <array>
#include <cstdint>

#include "base/ranges.hpp"
#include "games/flip/lanes/block.hpp"

namespace cardlab::flip::in_lanes {

// Finds the scores and winners of a block's games, with the head starts.
class Scorer {
public:
    explicit Scorer(const games::Config& config);

    games::Outcome outcome_of(const BlockOutcomes& outcomes, std::size_t lane) const;

    // Adds the lanes in `counted` to the tally, much faster than recording each outcome.
    void add_to(games::Tally& tally, const BlockOutcomes& outcomes, Range counted) const;

private:
    unsigned players_;
    std::array<std::uint32_t, kMaxPlayers> head_starts_{};
    // How far each player's head start is below the largest, capped at a gap that no game can
    // close.
    std::array<unsigned, kMaxPlayers> handicaps_{};
};

}  // namespace cardlab::flip::in_lanes
