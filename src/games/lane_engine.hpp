#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/ranges.hpp"
#include "games/setup.hpp"

namespace cardlab::games {

class MoveLog;
class Transcript;

// Plays many games at once, each in one lane of a vector. Its games have the same distribution as
// the general engine's, but are other games. Game i still depends only on the settings, the seed
// and i. Each thread needs its own, and its Setup must outlive it.
class LaneEngine {
public:
    using Finished = std::function<void(std::uint64_t index, const Outcome& outcome)>;

    virtual ~LaneEngine() = default;

    // A range that begins and ends at multiples of this wastes little work. With a log it may be
    // smaller, since the moves of a whole range are held in memory.
    virtual unsigned batch_size(bool with_log) const = 0;

    // Adds the games to the tally.
    virtual void tally(Range games, Tally& tally) = 0;
    // Passes the games on in order. If there is a log, it then holds that game's moves.
    virtual void play(Range games, MoveLog* log, const Finished& finished) = 0;
    // Plays one game, and writes what happens in it.
    virtual Outcome narrate(const Transcript& transcript, std::uint64_t game) = 0;
};

// Null if the general engine plays this table. The choice never depends on the processor.
std::unique_ptr<LaneEngine> lane_engine_for(const Setup& setup, unsigned stream);

}  // namespace cardlab::games
