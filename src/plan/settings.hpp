// The settings that experiment files and several commands share. games/settings.cpp declares those
// of the games, and a command declares any that only it takes.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "games/game_type.hpp"
#include "options/setting.hpp"

namespace cardlab::plan {

using Settings = std::vector<Setting>;

// The lists one after another, with each name only the first time that it comes.
Settings combined(std::initializer_list<Settings> lists);

// Shared settings by their names, which have spaces between them.
Settings shared_settings(std::string_view names);

// All that a run of one game takes. With no game, all that a run of any game takes.
Settings game_settings(const games::GameType* game);
Settings shuffle_settings();
// All that an experiment file takes.
Settings experiment_settings();

}  // namespace cardlab::plan
