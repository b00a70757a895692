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
    // The repeats test, the only piece that cannot be divided.
    bool repeats = false;
    std::optional<std::string> logged_as = {};  // the result's name, if its moves are logged
};

// Finished work from a thread or a rank.
struct Delivery {
    std::size_t result = 0;
    results::Work work;
    std::vector<PlayedGame> games = {};
};

// A worker, with shared ownership of the job that the worker refers to.
struct CachedWorker {
    std::shared_ptr<const results::Job> job;
    std::unique_ptr<Worker> worker;
};

struct ProgramFailure {
    std::size_t result = 0;
    std::string message;
};

// Threads that work through a list of pieces. Each thread takes a piece of its own while there are
// any, and then helps with the others; within a piece they claim batches from an atomic counter.
class WorkerPool {
public:
    // `idle` are the workers that the last pool left, so that no program is started twice.
    WorkerPool(results::Jobs jobs, const std::vector<Piece>& pieces, unsigned threads,
               bool keep_games, std::vector<CachedWorker> idle);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    // Detaches any thread that is still in the middle of a very long game.
    ~WorkerPool();

    // Returns whether every thread has finished.
    bool wait(std::chrono::milliseconds longest);
    void stop();

    // Returns the deliveries since the last call. Rethrows a thread's exception.
    std::vector<Delivery> collect();
    // The first program failure, which has stopped the pool. Games played before the failure are
    // still delivered.
    std::optional<ProgramFailure> program_failure() const;
    std::vector<CachedWorker> take_idle_workers();

private:
    class Shared;

    std::shared_ptr<Shared> shared_;
    std::vector<std::jthread> threads_;
};

}  // namespace cardlab::exec
