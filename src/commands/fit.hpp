#pragma once

#include "games/game_command.hpp"

namespace cardlab::flip {

// `cardlab fit`.
games::GameCommand fit_command();

}  // namespace cardlab::flip
