#pragma once

#include "games/flip/blind_order.hpp"
#include "games/flip/board.hpp"
#include "games/setup.hpp"
#include "memory/minds.hpp"

namespace cardlab::flip {

// The table as bit sets, with all that the mover recalls worked out in every turn. Recall is free
// for a perfect memory, and quick for a good one on a small deck. card_table.hpp has the other
// representation.
template <class Matching>
class SetTable {
public:
    using Cards = typename Matching::Cards;
    using CardForm = BitRef;

    // The state that changes from turn to turn. State is a local variable, so it can stay in
    // registers.
    struct State {
        Cards on_table;
        Cards sighted = {};
    };

    // The mover's recall for one turn, which View wraps.
    struct Recall {
        using Cards = SetTable::Cards;
        using CardForm = BitRef;

        Board<Matching>& board;
        BlindOrder<Cards>& blind;
        const Cards& present;
        const Cards& sighted;
        const Cards& recalled;

        unsigned pairs_left() const { return present.count() / 2; }
        const Cards& all() const { return recalled; }
        bool has(BitRef card) const { return recalled.has(card); }
        Maybe<BitRef> pair(Rng& rng) const { return board.pair_in(recalled, rng); }
        Maybe<BitRef> match(BitRef card, Rng& rng) const {
            return board.match_in(recalled, card, rng);
        }

        // on_table and is_on_table let a strategy turn cards that `explore` did not choose.
        const Cards& on_table() const {
            blind.expect_gaps();
            return present;
        }
        bool is_on_table(BitRef card) const { return on_table().has(card); }

        BitRef explore(Rng& rng) const {
            return blind.pick(present - sighted, sighted - recalled, rng);
        }
        BitRef explore(BitRef first, Rng& rng) const {
            Cards never_turned = present - sighted;
            Cards forgotten = sighted - recalled;
            never_turned.remove(first);
            forgotten.remove(first);
            return blind.pick(never_turned, forgotten, rng);
        }

        bool is_pass(BitRef first, BitRef second) const { return has(first) && has(second); }
    };

    explicit SetTable(const games::Setup& setup)
        : board_(*setup.deck, setup.shuffler),
          blind_(board_.all()),
          minds_(games::memories_of(setup), board_.card_numbers()) {}

    // The player's memory, or null if the memory is perfect.
    using Memory = memory::Mind*;
    Memory memory_of(unsigned player) {
        return minds_.of(player).is_perfect() ? nullptr : &minds_.of(player);
    }

    Board<Matching>& board() { return board_; }

    State start(Rng& rng) {
        board_.reset();
        blind_.reset(rng);
        minds_.reset();
        return {board_.all()};
    }

    static bool is_perfect(Memory mind) { return mind == nullptr; }

    Recall recall_all(const State& state) {
        return {board_, blind_, state.on_table, state.sighted, state.sighted};
    }

    // Storage for one turn's recalled cards, which the Recall refers to.
    using Scratch = Cards;

    Recall recall(const State& state, Memory mind, memory::Turn now, Rng& rng, Scratch& recalled) {
        recalled = state.sighted;
        mind->recall(recalled.words, now, rng);
        return {board_, blind_, state.on_table, state.sighted, recalled};
    }

    // Returns whether the table is then empty.
    bool take(State& state, BitRef first, BitRef second) {
        Matching::remove_pair(state.on_table, first, second);
        Matching::remove_pair(state.sighted, first, second);
        if (minds_.need_drops()) [[unlikely]]
            minds_.drop(first.number(), second.number());
        return !state.on_table.any();
    }

    void turn_back(State& state, BitRef first, BitRef second, memory::Turn now, Rng& rng) {
        state.sighted.add(first);
        state.sighted.add(second);
        if (minds_.keep_records()) minds_.sight(first.number(), second.number(), now, rng);
    }

private:
    Board<Matching> board_;
    BlindOrder<Cards> blind_;
    memory::Minds minds_;
};

}  // namespace cardlab::flip
