#pragma once

#include <array>
#include <deque>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "games/flip/board.hpp"
#include "games/flip/card_memory.hpp"
#include "games/setup.hpp"

namespace cardlab::flip {

// The table as a list of cards, with memory asked only about the few that matter in a turn. The
// cost is the same on any deck. set_table.hpp has the other representation, and both give the same
// distribution of games.
template <bool kTwins>
class CardTable {
public:
    using Cards = typename Labels<kTwins>::Cards;
    using CardForm = unsigned;
    using Memory = CardMemory<kTwins>*;

    struct State {
        unsigned cards_left;  // the cards on the table are the first `cards_left` of the list
    };

    // The mover's recall for one turn, which View wraps.
    struct Recall {
        using Cards = CardTable::Cards;
        using CardForm = unsigned;

        CardTable& table;
        Board<Labels<kTwins>>& board;
        CardMemory<kTwins>& memory;
        unsigned cards_left;
        memory::Turn now;
        bool& has_explored;

        unsigned pairs_left() const { return cards_left / 2; }
        Cards on_table() const { return table.set_of_first(cards_left); }
        bool is_on_table(unsigned card) const { return table.index_of_[card] < cards_left; }

        Cards all() const {
            Cards cards = board.all();
            memory.mind.keep_recalled(cards.words, now);
            return cards;
        }

        bool has(unsigned card) const { return memory.recalls(card, now); }
        Maybe<unsigned> pair(Rng& rng) const { return memory.pair(now, rng); }
        Maybe<unsigned> match(unsigned card, Rng& rng) const {
            return memory.match(card, now, rng);
        }

        unsigned explore(Rng& rng) const { return explore(kMaxCards, rng); }

        // With no pair recalled, at least half of the cards are unrecalled, so a few draws find
        // one.
        unsigned explore(unsigned first, Rng& rng) const {
            constexpr unsigned kMostDraws = 16;
            has_explored = true;
            for (unsigned draws = 0; draws < kMostDraws; ++draws) {
                const unsigned card = table.list_[rng.below_small(cards_left)];
                if (card != first && !has(card)) [[likely]]
                    return card;
            }
            return table.search_unrecalled(memory.mind, cards_left, first, now, rng);
        }

        bool is_pass(unsigned first, unsigned second) const {
            return !has_explored && has(first) && has(second);
        }
    };

    explicit CardTable(const games::Setup& setup) : board_(*setup.deck, setup.shuffler) {
        for (const games::Player& player : setup.players) {
            CardMemory<kTwins>& memory =
                memories_.emplace_back(player.memory, board_, board_.size());
            if (!memory.mind.is_blank()) watchers_.push_back(&memory);
        }
    }

    Memory memory_of(unsigned player) { return &memories_[player]; }
    Board<Labels<kTwins>>& board() { return board_; }

    State start(Rng& /*rng*/) {
        board_.reset();
        std::iota(list_.begin(), list_.begin() + board_.size(), Card{0});
        std::iota(index_of_.begin(), index_of_.begin() + board_.size(), Card{0});
        for (const Memory watcher : watchers_) watcher->reset();
        return {board_.size()};
    }

    // Whether the mover has explored in this turn, and so has not passed.
    using Scratch = bool;

    Recall recall(const State& state, Memory memory, memory::Turn now, Rng& rng,
                  Scratch& has_explored) {
        memory->mind.begin_turn(now, rng);
        has_explored = false;
        return {*this, board_, *memory, state.cards_left, now, has_explored};
    }

    // Returns whether the table is then empty.
    bool take(State& state, unsigned first, unsigned second) {
        for (const unsigned card : {first, second}) {
            const Card last = list_[--state.cards_left];
            list_[index_of_[card]] = last;
            index_of_[last] = index_of_[card];
            index_of_[card] = kMaxCards;
        }
        for (const Memory watcher : watchers_) watcher->drop(first, second);
        return state.cards_left == 0;
    }

    void turn_back(State& /*state*/, unsigned first, unsigned second, memory::Turn now, Rng& rng) {
        memory::SightingBits bits;
        for (const Memory watcher : watchers_) watcher->sight(first, second, now, bits, rng);
    }

private:
    [[gnu::noinline]] Cards set_of_first(unsigned count) const {
        Cards cards;
        for (unsigned at = 0; at < count; ++at) cards.add(unsigned{list_[at]});
        return cards;
    }

    [[gnu::noinline]] unsigned search_unrecalled(memory::Mind& mind, unsigned count,
                                                 unsigned except, memory::Turn now,
                                                 Rng& rng) const {
        UniformChoice choice;
        for (unsigned at = 0; at < count; ++at) {
            if (list_[at] != except && !mind.recalls(list_[at], now)) choice.offer(list_[at], rng);
        }
        if (choice.found == 0)
            throw std::logic_error("a strategy explored with every place recalled");
        return choice.chosen;
    }

    Board<Labels<kTwins>> board_;
    std::array<Card, kMaxCards> list_{};
    std::array<Card, kMaxCards> index_of_{};
    std::deque<CardMemory<kTwins>> memories_;
    std::vector<Memory> watchers_;
};

}  // namespace cardlab::flip
