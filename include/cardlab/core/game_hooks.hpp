// Optional members of a strategy in any game. Each seat on each thread has its own copy of the
// strategy, so a strategy may keep state. Whatever affects play must be reset in on_game_start, or
// results will depend on which thread played which games.
#pragma once

#include "cardlab/core/rng.hpp"

namespace cardlab {

struct GameStart {
    unsigned seat = 0;  // from 0
    unsigned players = 0;
};

struct GameEnd {
    double share = 0;  // of the win: 1 for a sole win, 1/2 for a tie of two, 0 for a loss
    unsigned score = 0;
};

template <class T>
concept HearsGameStart =
    requires(T strategy, const GameStart& start, Rng& rng) { strategy.on_game_start(start, rng); };

template <class T>
concept HearsGameEnd = requires(T strategy, const GameEnd& end) { strategy.on_game_end(end); };

}  // namespace cardlab
