// Engines call a strategy's optional hooks through these functions, which compile to nothing for a
// strategy without the hook.
#pragma once

#include "cardlab/core/game_hooks.hpp"
#include "games/outcome.hpp"
#include "options/registry.hpp"

namespace cardlab::games {

template <class AnyStrategy>
void start_game(AnyStrategy& any, const GameStart& start, Rng& rng) {
    with_plugin(any, [&]<class T>(T& strategy) {
        static_assert(
            HearsGameStart<T> || !requires { &T::on_game_start; },
            "on_game_start takes (const GameStart&, Rng&)");
        if constexpr (HearsGameStart<T>) strategy.on_game_start(start, rng);
    });
}

template <class AnyStrategy>
void end_game(AnyStrategy& any, const Outcome& outcome, unsigned seat) {
    with_plugin(any, [&]<class T>(T& strategy) {
        static_assert(
            HearsGameEnd<T> || !requires { &T::on_game_end; },
            "on_game_end takes (const GameEnd&)");
        if constexpr (HearsGameEnd<T>) {
            strategy.on_game_end(GameEnd{outcome.share_of(seat), outcome.scores()[seat]});
        }
    });
}

}  // namespace cardlab::games
