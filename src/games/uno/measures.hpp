#pragma once

#include <algorithm>
#include <array>

#include "games/outcome.hpp"

namespace cardlab::uno {

constexpr games::Measures kMeasures = {
    {"plays", games::Measure::kPerGame, "seconds_per_play"},
    {"cards_drawn", games::Measure::kPerGame, "seconds_per_draw"},
    {"rounds", games::Measure::kPerGame},
    {"plays", games::Measure::kOnRequest},
    {"cards_drawn", games::Measure::kOnRequest},
    {"penalty_cards", games::Measure::kOnRequest},
    {"cards_left", games::Measure::kOnRequest},
};

// The per-player measures of a game in progress. The score is kept elsewhere.
using SeatCounts = std::array<games::BySeat, kMeasures.per_player().size()>;

inline void copy_counts(const SeatCounts& counts, games::Outcome& outcome) {
    std::copy(counts.begin() + 1, counts.end(), outcome.per_player.begin() + 1);
}

}  // namespace cardlab::uno
