#pragma once

#include "games/setup.hpp"
#include "games/terminal_session.hpp"

namespace cardlab::flip {

void play_with_person(const games::Setup& setup, games::TerminalSession& session);

}  // namespace cardlab::flip
