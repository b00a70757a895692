#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "games/flip/lanes/greedy.hpp"
#include "games/flip/lanes/memory_store.hpp"
#include "games/setup.hpp"

namespace cardlab::flip::in_lanes {

// How the games of a block ended.
struct BlockOutcomes {
    std::array<BlockBytes, kMaxPlayers> seating;  // the player in each seat
    std::array<BlockBytes, kMaxPlayers> matches;  // by player
    BlockBytes pairs_left;                        // 0, unless the game was cut off
    std::array<std::uint32_t, kBlockLanes> turns;
};

// One turn of every game, with the state in which it began.
struct WatchedTurn {
    const TurnedCards& flip;
    const BlockBytes& mover;
    const CardSet& recalled;
    const Rows& rows;
    const BlockBytes& pairs_left;
    const std::array<BlockBytes, kMaxPlayers>& seating;
};

using TurnWatcher = std::function<void(const WatchedTurn&)>;

// Plays 64 games of greedy players in lockstep, until the last is over. Game i is lane i % 64 of
// block i / 64.
class Block {
public:
    explicit Block(const games::Setup& setup);

    // Watching changes no game. The outcomes are valid until the next call.
    const BlockOutcomes& play(std::uint64_t block, const TurnWatcher& watcher = {});

private:
    void set_up(std::uint64_t block);
    void seat_players();
    bool any_playing() const;
    void play_epoch(unsigned turns, auto take_turn);
    void end_turn(std::size_t part, Mask matched);

    void play_epoch_by_counts(unsigned turns);
    void play_epoch_by_rows(unsigned turns, const TurnWatcher& watcher);
    const CardSet& recall();
    void gather_stores();
    void fit_groups_to_rows();

    const games::Config& config_;
    unsigned players_ = config_.seats();
    unsigned pairs_;
    bool extra_turn_ = config_.rules.on("extra_turn");
    bool all_perfect_;
    std::vector<MemoryStore> stores_;
    bool recalls_only_store_ = false;  // every player recalls all that one shared store holds
    lanes::Table store_of_player_{};   // from 1; 0 for a player who keeps nothing
    lanes::Chances recall_chances_;    // by player

    lanes::BlockRng rng_;
    BlockOutcomes outcomes_;
    BlockBytes turns_in_epoch_;
    BlockBytes mover_;
    std::array<BlockBytes, kMaxPlayers> follower_;  // by player: who moves next
    Rows rows_;
    CardSet recalled_;  // a copy of the mover's store, unless recalls_only_store_
};

}  // namespace cardlab::flip::in_lanes
