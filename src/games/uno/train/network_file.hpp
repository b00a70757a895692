#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/uno/expert/network.hpp"

namespace cardlab::uno {

// How a network came about. It is saved for the reader's sake, and never read back.
struct TrainingRecord {
    std::vector<unsigned> players;
    std::vector<std::string> rules;
    std::string deck;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    std::string from = {};  // the hash of the file that it went on from
};

// With its weights rounded as a file rounds them.
TrainedNetwork as_saved(TrainedNetwork trained);

std::string network_text(const TrainedNetwork& trained, const TrainingRecord& record);
std::shared_ptr<const TrainedNetwork> read_network(const InputFile& file);

// The one of data/networks that suits the table.
std::shared_ptr<const TrainedNetwork> shipped_network(unsigned players, const Rules& rules);

}  // namespace cardlab::uno
