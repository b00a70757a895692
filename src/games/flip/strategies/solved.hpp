#pragma once

#include <memory>

#include "games/flip/counting_play.hpp"
#include "games/flip/solver/best_moves.hpp"

namespace cardlab::flip {

// Looks the move up in a table that is solved for the deck and for the player's own slots.
class Solved {
public:
    static About about() {
        return {"solved",
                "The best play for two against the best reply, for its own slots",
                {Key::choice("goal", {"win", "margin"},
                             "Most wins over losses, or the greatest expected lead in pairs")}};
    }

    explicit Solved(const Options& options) : problem_(BestMoves::Problem::of(options, 0)) {}

    static void check(const Conditions& game) { require_classic_duel("solved", game); }

    void prepare(unsigned pairs) {
        problem_.pairs = pairs;
        best_ = BestMoves::shared(problem_);
    }

    Place first(const auto& view, Rng& rng) {
        if (const auto known = view.recalled_pair(rng)) return *known;
        move_ =
            best_->at(view.pairs_left(), view.recalled().count(), view.lead(), view.follows_pass());
        return first_card_of(move_, view, rng);
    }

    Place second(const auto& view, Turned first, Rng& rng) const {
        if (const auto match = view.recalled_match(first, rng)) return *match;
        return second_card_of(move_, view, first, rng);
    }

private:
    BestMoves::Problem problem_;
    std::shared_ptr<const BestMoves> best_;
    Move move_ = Move::kTwoNew;
};

}  // namespace cardlab::flip
