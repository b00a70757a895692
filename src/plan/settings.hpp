// Which settings each command takes. Those of the games are declared in games/settings.cpp.
#pragma once

#include <cstdint>
#include <vector>

#include "games/game_type.hpp"
#include "options/setting.hpp"

namespace cardlab::plan {

// A bit each, so that a setting can name the commands that take it.
enum Command : std::uint16_t {
    kGame = 1 << 0,  // plays one of the games
    kShuffle = 1 << 1,
    kAudit = 1 << 2,
    kDeal = 1 << 3,
    kRun = 1 << 4,
    kMerge = 1 << 5,
    kReplay = 1 << 6,
    kList = 1 << 7,
    kSignature = 1 << 8,
    kGameCommand = 1 << 9,  // one that a game brings with it
    kReporting = 1 << 10,   // one of those that gives results
    kPlay = 1 << 11,
};

constexpr unsigned kExperimentKinds = kGame | kShuffle;

// Each name once, in the order of the help. With kGame and no game, those of every game.
std::vector<Setting> settings_for(unsigned commands, const games::GameType* game);

}  // namespace cardlab::plan
