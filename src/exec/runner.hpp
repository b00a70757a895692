#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "exec/cluster.hpp"
#include "exec/worker_pool.hpp"

namespace cardlab::exec {

struct Progress {
    std::uint64_t done = 0;
    std::uint64_t goal = 0;  // as far as is known; a result that stops early can raise it
};

// Every hook is optional. `interrupted` is called on every MPI rank, the rest only on the leader.
struct Hooks {
    std::function<bool()> interrupted = {};
    std::function<void(Progress)> progress = {};
    // Called whenever the run is in a state that could be saved, which is ten times a second.
    std::function<void()> may_save = {};
    // Receives every game, in order of result and index.
    std::function<void(const results::Result&, std::span<const PlayedGame>)> games = {};
    // Whether the games come with their moves.
    bool logs_moves = false;
};

// Plays what is missing from the run's shard, and adds it to the leader's run. If a player's
// program fails, the run stops as if interrupted, and the call returns the reason on the leader.
std::optional<std::string> play(const results::Jobs& jobs, results::RunState& run, unsigned threads,
                                const Hooks& hooks = {}, const Cluster& cluster = {});

// Solves the exact answers that the run lacks, and plays nothing.
void solve(results::RunState& run, const Hooks& hooks = {});

Progress progress_of(const results::RunState& run);

}  // namespace cardlab::exec
