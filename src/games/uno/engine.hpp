#pragma once

#include "games/outcome.hpp"
#include "games/setup.hpp"
#include "games/uno/event.hpp"

namespace cardlab::uno {

struct Scoring;

// Each player's memory in list order, or null if the player's strategy never consults it.
std::vector<const memory::Profile*> consulted_memories(const games::Setup& setup);
// Null unless the player's strategy is smart.
const Scoring* smart_scoring(const games::Player& player, unsigned players);

games::Engine make_engine(const games::Setup& setup);
games::Engine make_engine(const games::Setup& setup, Watcher watcher);

}  // namespace cardlab::uno
