// A game of UNO: one round, or under `target` a match of rounds. The winner of a round scores the
// cards left in the other hands, and the deal moves one seat to the left.
#pragma once

#include <utility>
#include <vector>

#include "games/begin_game.hpp"
#include "games/hooks.hpp"
#include "games/uno/deck.hpp"
#include "games/uno/engine.hpp"
#include "games/uno/measures.hpp"
#include "games/uno/round.hpp"

namespace cardlab::uno {

template <std::size_t kWords>
Table<kWords> set_table(const games::Setup& setup) {
    const Rotation rotation(setup.config.seats());
    const CardSets<kWords> sets(faces_of(*setup.deck));
    return {rules_from(setup.config.rules),
            rotation,
            sets,
            Piles<kWords>(*setup.deck, setup.shuffler),
            Knowledge<kWords>(consulted_memories(setup), remembered_by_players(setup.config),
                              setup.deck->size()),
            TransitionTable<kWords>(sets, rotation, ranks_with_effect(setup))};
}

template <std::size_t kWords, class Observer>
class Game {
public:
    Game(const games::Setup& setup, Observer observer)
        : setup_(setup),
          observer_(std::move(observer)),
          table_(set_table<kWords>(setup)),
          strategies_(games::own_strategies<AnyStrategy>(setup)) {
        for (unsigned at = 0; at < table_.players(); ++at) {
            players_.emplace_back(setup.config.players[at].options, table_.rules, strategies_[at]);
            table_.has_handicaps |= players_[at].hand != table_.rules.hand;
        }
    }

    games::Outcome play(std::uint64_t index) {
        const unsigned players = table_.players();
        games::Outcome outcome;
        outcome.seating = games::begin_game(setup_.config, index, table_.piles.rng(), table_.rng);
        for (unsigned seat = 0; seat < players; ++seat) {
            seats_[seat] = players_[outcome.seating[seat]];
            table_.dealt_to[seat] = seats_[seat].hand;
            games::start_game(strategies_[outcome.seating[seat]], {seat, players}, table_.rng);
        }
        if constexpr (kIsWatched<Observer>) table_.counts = {};
        play_rounds(outcome);
        if (kIsWatched<Observer> && wants_measures_) copy_counts(table_.counts, outcome);
        for (unsigned seat = 0; seat < players; ++seat)
            games::end_game(strategies_[outcome.seating[seat]], outcome, seat);
        return outcome;
    }

private:
    void play_rounds(games::Outcome& outcome) {
        for (Position start; true; start = table_.rotation.ahead(start, 1)) {
            table_.knowledge.reset(outcome.seating);
            table_.scores = outcome.scores();
            Round<kWords, Observer> round(table_, seats_, observer_);
            outcome.ending = round.play(
                start, setup_.config.max_turns - static_cast<memory::Turn>(outcome.turns));
            outcome.turns += static_cast<std::uint32_t>(table_.turn);
            outcome.per_game[kMeasures.per_game("plays")] += round.plays();
            outcome.per_game[kMeasures.per_game("cards_drawn")] += table_.cards_drawn;
            ++outcome.per_game[kMeasures.per_game("rounds")];
            for (unsigned seat = 0; kIsWatched<Observer> && seat < table_.players(); ++seat)
                table_.counts[kMeasures.per_player("cards_left")][seat] +=
                    table_.hands[seat].count();
            if (score_round(table_.seat(), outcome)) return;
        }
    }

    // Scores the round just ended. Returns whether the game is over.
    bool score_round(unsigned seat, games::Outcome& outcome) {
        const unsigned target = table_.rules.target;
        if (outcome.ending == games::Ending::kUnfinished) return true;
        if (outcome.ending == games::Ending::kStalemate) {
            // A match goes on with the next round. A single round is a draw among all.
            if (target == 0) outcome.winners = (1U << players_.size()) - 1;
            return target == 0;
        }
        const unsigned points = points_in_hands();
        announce(observer_, Event::Kind::kOut, seat, 0, points);
        outcome.scores()[seat] += points;
        if (outcome.scores()[seat] >= target) outcome.winners = 1U << seat;
        return outcome.winners != 0;
    }

    unsigned points_in_hands() const {
        Bits<kWords> held;
        for (unsigned seat = 0; seat < players_.size(); ++seat) held |= table_.hands[seat];
        return table_.sets.points_in(held);
    }

    const games::Setup& setup_;
    Observer observer_;
    Table<kWords> table_;
    // The strategies and the players, in the order of the player list.
    std::vector<AnyStrategy> strategies_;
    std::vector<Seat> players_;
    Seats seats_;
    bool wants_measures_ = setup_.config.wants_measures();
};

}  // namespace cardlab::uno
