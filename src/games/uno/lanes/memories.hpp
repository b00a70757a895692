#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "games/uno/lanes/move.hpp"
#include "games/uno/lanes/table.hpp"
#include "kernel/lane_words.hpp"
#include "memory/byte_lifetimes.hpp"
#include "memory/profile.hpp"

namespace cardlab::uno::in_lanes {

// What the mover recalls. The facts about a hand are a byte:
//
//     bit    4                 3  2  1  0
//            the named color   the bound on each color
struct Recalled {
    static constexpr unsigned kNamedBit = kColors;

    CardSet discards;  // the top card is always among them
    BySlot of_hands;
};

// The players' memories. The table says which facts are true, and these say which are recalled.
class Memories {
public:
    static constexpr unsigned kEpochTurns = memory::ByteLifetimes::kLongest;

    // A null profile is a player who never consults its memory.
    explicit Memories(const std::vector<const memory::Profile*>& profiles);

    // False if nobody can recall anything, and then the table needs no notes.
    bool wanted() const { return wanted_; }

    // If so, a lane's stream must be seeded for each round, and then the round started.
    bool need_chance() const { return !fading_.empty() || !by_chance_.empty(); }
    Rng& stream(std::size_t lane) { return streams_[lane]; }
    void start_round(const Table& table, std::size_t lane);
    // Of a move that is not yet made, in the turn that the clock shows.
    void sight(const Table& table, const Move& move) {
        if (!fading_.empty()) sight_facts(table, move);
    }
    // Just before the lane's clock is set back.
    void end_epoch(const Table& table, std::size_t lane);

    // For the lanes that are `choosing` in turn `now`.
    void recall(const Table& table, const CardSet& discards, Mask choosing, Bytes now,
                Recalled& recalled);

private:
    // Facts are numbered as cards are, with a further plane for each hand.
    static constexpr unsigned kMaxFacts = 8 * (kPlanes + kMaxPlayers);
    static constexpr unsigned kSupplied = lanes::kBlockLanes;
    static constexpr unsigned kMostFactsInStep = 3;

    static constexpr std::uint8_t kInEarlierEpoch = 255;

    // A memory with a forgetting curve.
    struct Fading {
        std::array<Bytes, kMaxFacts> last_turns{};       // by the clock
        std::array<lanes::BlockBytes, kLanes> supply{};  // lifetimes drawn ahead
        memory::ByteLifetimes lifetimes;
        unsigned player;
    };

    struct ByChance {
        unsigned player;
        Chance chance;
    };

    void sight_facts(const Table& table, const Move& move);
    void draw_supply(std::size_t lane);
    void recall_fading(const Table& table, const Fading& memory, Bytes now,
                       Recalled& recalled) const;
    void recall_by_chance(Bytes mover, Mask choosing, Bytes otherwise, Recalled& recalled);

    Bytes used_of_supply_ = 0;
    // Kept only for a fact that outlasts its epoch: a turn of it, from 0, or kInEarlierEpoch.
    std::array<Bytes, kMaxFacts> sighted_at_{};
    std::array<lanes::LaneWords, 2>
        chance_words_;  // a bit for each card that is recalled by chance
    unsigned players_;
    bool wanted_ = false;
    lanes::Table recalls_all_{};  // by player
    std::vector<ByChance> by_chance_;
    std::vector<Fading> fading_;
    // By lane.
    std::array<Rng, kLanes> streams_;
    std::array<memory::Turn, kLanes> epoch_start_{};
    std::vector<std::array<memory::Turn, kMaxFacts>> sighted_in_;  // for those of an earlier epoch
};

}  // namespace cardlab::uno::in_lanes
