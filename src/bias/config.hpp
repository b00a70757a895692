#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bias/design.hpp"
#include "cards/deck.hpp"
#include "shuffle/shuffler.hpp"

namespace cardlab::bias {

struct LogConfig {
    std::string name;
    std::string hash;  // of the log's bytes
    std::string columns;
    bool deck_inferred = false;
    std::string rows = {};  // empty for all
    // How the log was read. Results of releases 1 and 2 lack these.
    std::string format = {};
    std::vector<std::string> first_deal = {};
    std::uint64_t first_line = 0;
};

// Every setting that affects a test of shuffles, in the form that is saved.
struct Config {
    std::uint64_t shuffles = 0;
    std::uint64_t seed = 0;
    DeckConfig deck;
    Design design;
    // Exactly one is set: the algorithm that makes the shuffles, or the log that holds them.
    std::vector<shuffle::StepConfig> algorithm = {};
    std::optional<LogConfig> log = {};

    // The number of riffles in the algorithm, or 0 if any step is not a riffle.
    std::uint64_t riffles() const {
        std::uint64_t passes = 0;
        for (const shuffle::StepConfig& step : algorithm) {
            if (step.name != "riffle") return 0;
            passes += step.options.count("passes");
        }
        return passes;
    }
};

}  // namespace cardlab::bias
