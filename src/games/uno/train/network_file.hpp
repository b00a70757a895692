#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/uno/expert/network.hpp"

namespace cardlab::uno {

// How a network was trained. The record is saved for the reader's sake, and never read back.
struct TrainingRecord {
    std::vector<unsigned> players;
    std::vector<std::string> rules;
    std::string deck;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    std::string from = {};  // the hash of the file that training started from
};

// The network with its weights rounded as in a saved file.
TrainedNetwork as_saved(TrainedNetwork trained);

std::string network_text(const TrainedNetwork& trained, const TrainingRecord& record);
std::shared_ptr<const TrainedNetwork> read_network(const InputFile& file);

// The network in data/networks for this table size and these rules.
std::shared_ptr<const TrainedNetwork> shipped_network(unsigned players, const Rules& rules);

}  // namespace cardlab::uno
