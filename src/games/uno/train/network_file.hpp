#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/uno/expert/network.hpp"
#include "io/json_fwd.hpp"

namespace cardlab::uno {

// The settings that a network is trained with.
struct TrainingRecord {
    std::vector<unsigned> players;
    std::vector<std::string> rules;
    std::string deck;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    std::string from = {};  // the hash of the file that training started from
    std::string deck_hash = {};
};

// The network with its weights rounded as in a saved file.
TrainedNetwork as_saved(const TrainedNetwork& exact);

// Unless the trainer's `state` is null, the file keeps that too, as a checkpoint.
std::string network_text(const TrainedNetwork& trained, const TrainingRecord& record,
                         std::uint64_t games_played, const Json& state);
std::shared_ptr<const TrainedNetwork> read_network(const InputFile& file);

// The trainer's state in a file that read_network accepts, or null if its training is finished.
// Throws an InputError unless the file was trained with the settings of `record`. The starting
// network may be gone or replaced by now, so a `from` that is empty, or is this file, is restored.
Json state_to_resume(const InputFile& file, TrainingRecord& record);

// The network in data/networks for this table size and these rules.
std::shared_ptr<const TrainedNetwork> shipped_network(unsigned players, const Rules& rules);

}  // namespace cardlab::uno
