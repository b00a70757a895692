// Flip-pair in vector lanes. Start with block.hpp, which plays the games.
#pragma once

#include <memory>

#include "games/flip/engine.hpp"
#include "games/lane_engine.hpp"

namespace cardlab::flip {

// Whether the lane engine supports the setup, judged from the settings alone. docs/performance.md
// has the same list.
bool plays_in_lanes(const games::Setup& setup);

// make_lane_engine and watch_in_lanes require plays_in_lanes(setup).
std::unique_ptr<games::LaneEngine> make_lane_engine(const games::Setup& setup);
// For tests. Plays one game, and tells the watcher the same events as the general engine would.
games::Outcome watch_in_lanes(const games::Setup& setup, std::uint64_t game,
                              const Watcher& watcher);

}  // namespace cardlab::flip
