#pragma once

#include <vector>

#include "games/game_type.hpp"
#include "options/setting.hpp"

namespace cardlab::games {

// The settings of all games, with this game's own among them.
std::vector<Setting> settings_of(const GameType& game);

// The keys of the game's settings that a Config keeps in its `settings`.
std::vector<Key> recorded_keys(const GameType& game);

}  // namespace cardlab::games
