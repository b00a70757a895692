#pragma once

#include "games/move_log.hpp"
#include "games/uno/engine.hpp"

namespace cardlab::games {
class Transcript;
}

namespace cardlab::uno {

// Each writes down the events of either engine. Its arguments must outlive it.
Watcher narrator(const games::Setup& setup, const games::Transcript& transcript);
Watcher move_logger(const games::Setup& setup, games::MoveLog& log);

}  // namespace cardlab::uno
