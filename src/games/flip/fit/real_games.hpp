// Reads the logs of a fit as a whole, which shows what no single game does.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/flip/fit/log_options.hpp"
#include "games/flip/fit/real_game.hpp"

namespace cardlab::flip {

struct RealGames {
    std::vector<RealGame> games;
    std::vector<std::string> reading;  // how the logs were read, in sentences
};

// Refuses logs with impossible games, and lists the first ten, unless the options say to leave
// those games out.
RealGames read_real_games(std::span<const InputFile> files, const LogOptions& options);

}  // namespace cardlab::flip
