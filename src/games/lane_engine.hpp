#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/ranges.hpp"
#include "games/setup.hpp"

namespace cardlab::games {

class MoveLog;
class Transcript;

// Plays many games at once, each in one SIMD lane. The games have the same distribution as the
// general engine's, but differ individually. Game i still depends only on the settings, the seed
// and i. Each thread needs its own engine, and the Setup must outlive the engine.
class LaneEngine {
public:
    using Finished = std::function<void(std::uint64_t index, const Outcome& outcome)>;

    virtual ~LaneEngine() = default;

    // A range that begins and ends at multiples of this size wastes little work. The size may be
    // smaller with a log, since the moves of a whole range are held in memory.
    virtual unsigned batch_size(bool with_log) const = 0;

    // Adds the games to the tally.
    virtual void tally(Range games, Tally& tally) = 0;
    // Calls `finished` for each game in order. During the call, the log, if any,
    // holds that game's moves.
    virtual void play(Range games, MoveLog* log, const Finished& finished) = 0;
    // Plays one game, and writes what happens in it.
    virtual Outcome narrate(const Transcript& transcript, std::uint64_t game) = 0;
};

// Null if the general engine plays this table. The choice never depends on the processor.
std::unique_ptr<LaneEngine> lane_engine_for(const Setup& setup, unsigned stream);

}  // namespace cardlab::games
