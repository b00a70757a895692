#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/flip/fit/fit.hpp"

namespace cardlab::flip {

// All that a fit reports of one player.
struct PlayerFit {
    // The turns in which the first card was new and its twin was last seen `from`
    // to `to` turns ago.
    struct AgeBand {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint64_t chances = 0;
        std::uint64_t matches = 0;
        stats::Interval observed_ci = {};
        std::vector<double> fitted = {};  // the mean chance of a match, by model
    };

    struct Luck {
        std::uint64_t observed = 0;
        double expected = 0;
        double p = 1;  // the probability of at least `observed` lucky matches
    };

    std::string player;
    std::uint64_t games = 0;
    std::vector<FittedModel> models;  // best first
    std::vector<AgeBand> bands = {};
    Luck luck = {};
    games::RequestedSummary requested = {};
    bool can_tell = false;                // whether the best family stands out, on enough games
    std::vector<std::string> notes = {};  // what the data cannot tell, in sentences
    std::string conclusion = {};
};

PlayerFit summarize_fit(const std::string& player, const Evidence& evidence,
                        std::vector<FittedModel> models, double confidence);

}  // namespace cardlab::flip
