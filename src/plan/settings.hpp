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

// Concatenates the lists, keeping only the first setting of each name.
Settings combined(std::initializer_list<Settings> lists);

// Looks up shared settings by a space-separated list of names.
Settings shared_settings(std::string_view names);

// Every setting that a run of `game` takes or, if `game` is null, that a run of any game takes.
Settings game_settings(const games::GameType* game);
Settings shuffle_settings();
// Every setting that an experiment file takes.
Settings experiment_settings();

}  // namespace cardlab::plan
