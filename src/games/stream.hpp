// A stream is a way to turn a seed into games. Its number is saved with every run.
#pragma once

namespace cardlab::games {

// In this stream every table plays on its game's general engine. No earlier stream can be played.
constexpr unsigned kGeneralStream = 2;
// The default stream, in which the lane engines play every table that they support. Raise this
// number whenever the same settings and seed would produce different games.
constexpr unsigned kLatestStream = 3;

}  // namespace cardlab::games
