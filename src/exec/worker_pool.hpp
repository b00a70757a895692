#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "exec/worker.hpp"

namespace cardlab::exec {

struct Piece {
    std::size_t result = 0;
    Range range;
    unsigned stream = 0;
    bool repeats = false;                       // the one piece that cannot be divided
    std::optional<std::string> logged_as = {};  // the result's name, if its moves are logged
};

// Work handed in by a thread or a rank.
struct Delivery {
    std::size_t result = 0;
    results::Work work;
    std::vector<PlayedGame> games = {};
};

// A worker with the job that it refers to.
struct HiredWorker {
    std::shared_ptr<const results::Job> job;
    std::unique_ptr<Worker> worker;
};

struct ProgramFailure {
    std::size_t result = 0;
    std::string message;
};

// Threads that work through a list of pieces. Each takes a piece of its own while there are any,
// and then helps with the others; within a piece they claim batches from an atomic counter.
class WorkerPool {
public:
    // `idle` are the workers that the last pool left, so that no program is started twice.
    WorkerPool(results::Jobs jobs, const std::vector<Piece>& pieces, unsigned threads,
               bool keep_games, std::vector<HiredWorker> idle);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    // Leaves behind a thread that is still in the middle of one very long game.
    ~WorkerPool();

    // Returns whether every thread has finished.
    bool wait(std::chrono::milliseconds longest);
    void stop();

    // What has been handed in since the last call. Throws what a thread threw.
    std::vector<Delivery> collect();
    // The first, which has stopped the pool. What was played before it is still handed in.
    std::optional<ProgramFailure> program_failure() const;
    std::vector<HiredWorker> take_idle_workers();

private:
    class Shared;

    std::shared_ptr<Shared> shared_;
    std::vector<std::jthread> threads_;
};

}  // namespace cardlab::exec
