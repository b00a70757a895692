// A stream is a way to turn a seed into games. Its number is saved with every run.
#pragma once

namespace cardlab::games {

// Every table plays on its game's general engine. No earlier stream can be played.
constexpr unsigned kGeneralStream = 2;
// The default, in which the lane engines play the tables that they can. It is raised whenever the
// same settings and seed would play other games.
constexpr unsigned kLatestStream = 3;

}  // namespace cardlab::games
