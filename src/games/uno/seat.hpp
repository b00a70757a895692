#pragma once

#include <array>
#include <stdexcept>

#include "games/uno/dealer.hpp"
#include "games/uno/registry.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno {

// A player as the engine sees it: its habits, and the questions that go to its strategy.
class Seat {
public:
    Seat() = default;
    Seat(const Options& habits, const Rules& rules, AnyStrategy& strategy)
        : miss_call(habits.real("miss_call")),
          bluff(habits.real("bluff")),
          challenge(habits.real("challenge")),
          hand(cards_dealt(habits, rules)),
          may_draw(!rules.must_play &&
                   with_plugin(strategy, []<class T>(const T&) { return MayDraw<T>; })),
          strategy_(&strategy) {}

    template <std::size_t kWords>
    Play play(const View<kWords>& view, Rng& rng) const {
        const Play play =
            with_plugin(*strategy_, [&](auto& strategy) { return strategy.play(view, rng); });
        if (play.card >= kWords * kWordBits || !view.legal().has(play.card)) [[unlikely]] {
            if (play != kNoPlay) reject("a strategy played a card that is not legal");
            if (!may_draw || !view.may_draw()) reject("a strategy drew where it must play");
        }
        return play;
    }

    template <std::size_t kWords>
    unsigned swap_with(const View<kWords>& view, Rng& rng) const {
        const unsigned opponent = with_plugin(*strategy_, [&](auto& strategy) {
            if constexpr (requires { strategy.swap_with(view, rng); }) {
                return strategy.swap_with(view, rng);
            } else {
                return smallest_hand(view);
            }
        });
        if (opponent == 0 || opponent >= view.players()) {
            reject("a strategy swapped hands with no opponent");
        }
        return opponent;
    }

    Chance miss_call;
    Chance bluff;
    Chance challenge;
    unsigned hand = 0;
    bool may_draw = false;  // allowed by the rules, and supported by the strategy

private:
    [[noreturn, gnu::noinline]] static void reject(const char* fault) {
        throw std::logic_error(fault);
    }

    AnyStrategy* strategy_ = nullptr;
};

using Seats = std::array<Seat, kMaxPlayers>;

}  // namespace cardlab::uno
