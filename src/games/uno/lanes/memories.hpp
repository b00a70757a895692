#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "games/uno/lanes/move.hpp"
#include "games/uno/lanes/table.hpp"
#include "games/uno/remembered.hpp"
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

// The players' memories. The table says which facts are true, and this class says which are
// recalled.
class Memories {
public:
    static constexpr unsigned kEpochTurns = memory::ByteLifetimes::kLongest;

    // A null profile is a player who never consults its memory.
    Memories(const std::vector<const memory::Profile*>& profiles,
             const std::vector<Remembered>& remembered);

    // False if nobody can recall anything, and then the table needs no notes.
    bool wanted() const { return wanted_; }

    // Whether recall is random. If so, each round must seed the lane's stream.
    bool need_chance() const { return fade() || !by_chance_.empty(); }
    Rng& stream(std::size_t lane) { return streams_[lane]; }

    // Whether any memory has a forgetting curve. If so, each round must seed the table's
    // `memory_rng` and call sight_first_cards, and each step must call sight_facts.
    bool fade() const { return !fading_.empty(); }
    void sight_first_cards(Table& table, Mask where);
    // Records the facts that a move reveals. Call before the move is applied, with the clock at its
    // turn.
    void sight_facts(Table& table, const Move& move);
    // Redraws the remaining lifetimes. Call just before the lane's clock is reset.
    void end_epoch(const Table& table, std::size_t lane);

    // Fills `recalled` for the lanes that are `choosing` in turn `now`. Its discards are then the
    // cards that the mover would recall if they were discards, and the caller keeps those that are.
    void recall(const Table& table, Mask choosing, Bytes now, Recalled& recalled);

private:
    // Facts are numbered as cards are, with a further plane for each hand.
    static constexpr unsigned kMaxFacts = 8 * (kPlanes + kMaxPlayers);

    static constexpr std::uint8_t kInEarlierEpoch = 255;

    // A memory with a forgetting curve.
    struct FadingMemory {
        std::array<Bytes, kMaxFacts> last_turns{};  // by the clock
        memory::ByteLifetimes lifetimes;
        unsigned player;
    };

    struct RandomMemory {
        unsigned player;
        Chance chance;
    };

    void sight_one_fact(FadingMemory& memory, Table& table, const Bytes& facts, const Mask& where);
    // Draws a lifetime for one fact in each lane of `where`. `column` and `height` are random
    // bytes.
    void start_lifetimes(FadingMemory& memory, Bytes facts, Mask where, Bytes clock, Bytes column,
                         Bytes height);
    void recall_fading(const Table& table, const FadingMemory& memory, Bytes now,
                       Recalled& recalled) const;
    Mask draw_recall(Bytes mover, Mask choosing);
    void recall_by_chance(Mask by_chance, Recalled& recalled) const;
    void keep_remembered_kinds(Bytes mover, Recalled& recalled) const;

    // For a fact that outlasts its epoch: the turn of its sighting, counted from the epoch's start,
    // or kInEarlierEpoch.
    std::array<Bytes, kMaxFacts> sighted_at_{};
    // A bit for each fact that is recalled by chance.
    std::array<lanes::LaneWords, 3> chance_words_;
    unsigned players_;
    bool wanted_ = false;
    bool any_ignores_facts_ = false;
    // By player, as masks.
    lanes::Table recalls_all_{};
    lanes::Table remembers_discards_{};
    lanes::Table remembers_of_hands_{};
    std::vector<RandomMemory> by_chance_;
    std::vector<FadingMemory> fading_;
    // By lane.
    std::array<Rng, kLanes> streams_;
    std::array<memory::Turn, kLanes> epoch_start_{};
    // The sighting's turn, for facts of an earlier epoch.
    std::vector<std::array<memory::Turn, kMaxFacts>> sighted_in_;
};

}  // namespace cardlab::uno::in_lanes
