#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/flip/fit/fit.hpp"
#include "games/flip/fit/goodness.hpp"

namespace cardlab::flip {

// All that a fit reports of one player.
struct PlayerFit {
    struct Luck {
        std::uint64_t observed = 0;
        double expected = 0;
        double p = 1;  // the probability of at least `observed` lucky matches

        bool is_suspect() const { return p < 0.01; }
    };

    std::string player;
    std::uint64_t games = 0;
    std::vector<FittedModel> models;  // best first
    std::vector<AgeBand> bands = {};
    Goodness goodness = {};
    Luck luck = {};
    games::RequestedSummary requested = {};
    bool can_tell = false;                // whether the best family stands out, on enough games
    std::vector<std::string> notes = {};  // what the data cannot tell, in sentences
    std::string conclusion = {};
    bool is_pooled = false;  // whether `player` names a group, whose games are taken together

    static constexpr const char* kPoolingNote =
        "This fit takes the group's games for one player's. Where people differ its intervals are "
        "too narrow, and a right model may not fit; the intervals of the groups allow for that.";

    void mark_as_pooled();
    std::uint64_t tests_of_memory() const;
    // With fewer tests of memory, the estimates mostly reflect the optimizer's starting point.
    bool was_tested() const { return tests_of_memory() >= 10; }
};

PlayerFit summarize_fit(const std::string& player, const Evidence& evidence,
                        std::vector<FittedModel> models, double confidence);

}  // namespace cardlab::flip
