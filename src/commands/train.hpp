#pragma once

#include "games/game_command.hpp"

namespace cardlab::uno {

games::GameCommand train_command();

}  // namespace cardlab::uno
