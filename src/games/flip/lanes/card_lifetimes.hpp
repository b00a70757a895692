#pragma once

#include <array>
#include <functional>
#include <vector>

#include "games/flip/lanes/rows.hpp"
#include "memory/byte_lifetimes.hpp"

namespace cardlab::flip::in_lanes {

// The clock of a block counts turns within an epoch, so that it fits a byte.
constexpr unsigned kEpochTurns = memory::ByteLifetimes::kLongest;

// When each card will fade from a memory that has a forgetting curve.
class CardLifetimes {
public:
    explicit CardLifetimes(const std::function<double(double)>& survival) : lifetimes_(survival) {}

    void reset() { used_ = kSupplied; }

    // Gives each card a new lifetime. Sighting is the only part of a turn that goes game by game.
    void sight(const TurnedCards& noticed, unsigned clock, lanes::BlockRng& rng);

    // Removes the cards whose last turn this is.
    void fade(CardSet& held, unsigned groups, unsigned clock) {
        const Bytes now = clock;
        const BlockBytes* last_turns = &last_turn(0);
        for (unsigned group = 0; group < groups; ++group) {
#pragma GCC unroll 2
            for (BlockBytes& rows : held[group]) {
                for_each_part([&](std::size_t part) {
                    const auto fades = [&](unsigned row) { return last_turns[row][part] == now; };
                    rows[part] = without(rows[part], lanes::set_where(fades));
                });
                last_turns += kRowsPerGroup;
            }
        }
    }

    // At the end of the epoch that began after turn `start`, redraws each remaining lifetime,
    // conditional on the card's age. The remainder has had no effect yet, so the distribution stays
    // exact.
    void renew(const CardSet& held, unsigned groups, memory::Turn start, Rng& rng);

private:
    static constexpr unsigned kCards = 2 * kMaxPairs;
    static constexpr std::size_t kSupplied = 8 * kBlockLanes;

    void draw_supply(lanes::BlockRng& rng);
    BlockBytes& last_turn(std::ptrdiff_t card) { return last_turns_[card - kNoCard]; }

    std::array<BlockBytes, 1 + kCards> last_turns_{};  // in clock time; element 0 is for kNoCard
    std::array<TurnedCards, kEpochTurns> sightings_;   // in each turn of this epoch
    // Lifetimes drawn ahead, for any lane, and then room for a turn to read past them.
    std::array<BlockBytes, kSupplied / kBlockLanes + 2> supply_{};
    std::size_t used_ = 0;
    memory::ByteLifetimes lifetimes_;
    // By lane and card: the turn of its last sighting in any earlier epoch.
    std::vector<std::array<memory::Turn, kCards>> sighted_in_;
};

}  // namespace cardlab::flip::in_lanes
