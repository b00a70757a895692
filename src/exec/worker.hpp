#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "results/job.hpp"
#include "results/result.hpp"

namespace cardlab::exec {

// What --games-csv and --moves-csv show of a game.
struct PlayedGame {
    std::uint64_t index = 0;
    games::Seating seating{};
    games::BySeat scores{};
    unsigned winners = 0;
    std::uint32_t turns = 0;
    std::string moves = {};  // complete CSV rows
};

// Runs one job on one thread.
class Worker {
public:
    virtual ~Worker() = default;

    // Ranges are cut only at multiples of this, and at the ends of a piece.
    virtual unsigned batch_size() const { return 1; }

    // Returns the part of the range that was done before any stop or failure. Games are also kept
    // in `games`, unless that is null.
    virtual Range run(Range range, const std::stop_token& stop, std::vector<PlayedGame>* games) = 0;
    virtual void count_repeats(std::uint64_t /*indexes*/, const std::stop_token& /*stop*/) {}

    // Returns the tally accumulated since the last call.
    virtual results::Tally take() = 0;

    // Whether the worker runs users' programs, and so is worth keeping from one round to the next.
    virtual bool runs_programs() const { return false; }
    // Why `run` ended early, if a player's program failed. The worker must not be run again after a
    // failure.
    virtual std::optional<std::string> failure() const { return std::nullopt; }
};

// The job must outlive the worker. If `logged_as` gives the result's name, the worker logs the
// moves.
std::unique_ptr<Worker> make_worker(const results::Job& job, unsigned stream,
                                    const std::optional<std::string>& logged_as = {});

}  // namespace cardlab::exec
