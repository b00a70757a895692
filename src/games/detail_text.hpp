#pragma once

#include <span>
#include <string>

#include "games/measure_tally.hpp"

namespace cardlab::games {

// Two tables with a column for each player, simulated or real: the measures, and recall by lag.
std::string details_text(std::span<const std::string> names,
                         std::span<const DetailSummary> details);

}  // namespace cardlab::games
