#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "games/setup.hpp"
#include "games/uno/train/network_file.hpp"

namespace cardlab::uno {

struct TrainingState;

// A kind of table to train at.
struct TrainingTable {
    games::Setup empty;  // without players
    unsigned players = 0;
    std::string rules;  // as the user gave them
};

// Runs task(0) to task(count - 1) on any threads.
using InParallel =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

// Self-play in batches. A batch is cut into fixed parts whose gradients are added in order, so the
// threads change nothing.
class Trainer {
public:
    // `start` may be null.
    Trainer(const std::vector<TrainingTable>& tables, std::uint64_t games,
            const TrainedNetwork* start);
    ~Trainer();

    void play_batch(const InParallel& in_parallel);

    std::uint64_t games_played() const;
    // The weights averaged over recent batches, which play better than the final weights.
    TrainedNetwork result() const;

    // With these two, another trainer with the same tables can go on where this one stopped.
    Json saved_state() const;
    void restore(const Json& saved);

private:
    struct Part;

    void update(float rate);

    std::uint64_t games_;
    bool knows_drawing_;
    std::unique_ptr<TrainingState> state_;
    std::vector<std::unique_ptr<Part>> parts_;
};

// How many of these games the network wins against `smart` in every other seat, all with perfect
// memory.
std::uint64_t wins_against_smart(const TrainedNetwork& trained, const TrainingTable& table,
                                 std::uint64_t games, const InParallel& in_parallel);

}  // namespace cardlab::uno
