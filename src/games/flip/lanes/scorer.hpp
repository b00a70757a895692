#pragma once

#include <array>
#include <cstdint>

#include "games/flip/lanes/block.hpp"

namespace cardlab::flip::in_lanes {

// Finds the scores and winners of a block's games, with the head starts.
class Scorer {
public:
    explicit Scorer(const games::Config& config);

    games::Outcome outcome_of(const Endings& endings, std::size_t lane) const;

    // The same as recording the outcome of each lane in `counted`, and much quicker.
    void add_to(games::Tally& tally, const Endings& endings, Range counted) const;

private:
    unsigned players_;
    std::array<std::uint32_t, kMaxPlayers> head_starts_{};
    // How far each is behind the largest, up to a gap that no game can close.
    std::array<unsigned, kMaxPlayers> handicaps_{};
};

}  // namespace cardlab::flip::in_lanes
