#pragma once

#include "games/flip/counting_play.hpp"

namespace cardlab::flip {

// Zwick and Paterson, "The memory game" (1993): the best expected margin against the best reply.
// Every new card turned up also teaches the opponent, so it can pay to turn only one, or none.
struct Optimal {
    static About about() {
        return {"optimal", "Zwick and Paterson's best play for two; may pass, so games can stall"};
    }

    static void check(const Conditions& game) { require_classic_duel("optimal", game); }

    // The move with `pairs` on the table and `known` single cards recalled.
    static constexpr Move move(unsigned pairs, unsigned known) {
        const bool even = (pairs + known) % 2 == 0;
        if (!even && 3 * known >= 2 * (pairs + 1)) return Move::kPass;
        if ((even && known >= 1) || (pairs == 6 && known == 1)) return Move::kOneNew;
        return Move::kTwoNew;
    }

    static Place first(const auto& view, Rng& rng) {
        if (const auto known = view.recalled_pair(rng)) return *known;
        return first_card_of(move_in(view), view, rng);
    }

    static Place second(const auto& view, Turned first, Rng& rng) {
        if (const auto match = view.recalled_match(first, rng)) return *match;
        return second_card_of(move_in(view), view, first, rng);
    }

private:
    static Move move_in(const auto& view) {
        return move(view.pairs_left(), view.recalled().count());
    }
};

}  // namespace cardlab::flip
