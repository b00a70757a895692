#pragma once

#include <array>
#include <span>

#include "games/command_report.hpp"
#include "games/flip/fit/player_fit.hpp"

namespace cardlab::flip {

constexpr std::array<const char*, 5> kFitFiles = {"models.csv", "parameters.csv", "recall.csv",
                                                  "measures.csv", "lags.csv"};

// `config` is what every result records of the logs and settings.
games::Report report_fits(std::span<const PlayerFit> fits, const Json& config);

}  // namespace cardlab::flip
