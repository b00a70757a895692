// Helpers for strategies that choose a Move by counting cards.
#pragma once

#include <string_view>

#include "cardlab/flip/strategy.hpp"
#include "games/flip/solver/turn_chances.hpp"

namespace cardlab::flip {

// Throws unless the game is the one that the theory covers: two players, pairs, and the extra turn.
inline void require_classic_duel(std::string_view strategy, const Conditions& game) {
    if (game.players != 2)
        throw InputError("{} needs exactly two players, not {}", strategy, game.players);
    if (!game.twins_only)
        throw InputError("{} needs a deck of pairs, with two cards of each label", strategy);
    if (!game.extra_turn) throw InputError("{} needs the rule extra_turn=on", strategy);
}

// The first card of `move`, when no pair is recalled.
Place first_card_of(Move move, const auto& view, Rng& rng) {
    return move == Move::kPass ? view.recalled().pick(rng) : view.explore(rng);
}

// The second card of `move`, when no match is recalled.
Place second_card_of(Move move, const auto& view, Turned first, Rng& rng) {
    return move == Move::kTwoNew ? view.explore(first, rng)
                                 : view.recalled().without(first).pick(rng);
}

}  // namespace cardlab::flip
