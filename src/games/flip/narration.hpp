#pragma once

#include "games/flip/engine.hpp"
#include "games/move_log.hpp"

namespace cardlab::games {
class Transcript;
}

namespace cardlab::flip {

// Watchers that write out the events of either engine. The arguments must outlive the watcher.
Watcher narrator(const games::Setup& setup, const games::Transcript& transcript);
Watcher move_logger(const games::Setup& setup, games::MoveLog& log);
// Tells the public events to the setup's audience, which must exist.
Watcher announcer(const games::Setup& setup);

}  // namespace cardlab::flip
