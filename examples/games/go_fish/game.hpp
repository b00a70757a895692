// The engine. game_type.hpp has the rules.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "games/begin_game.hpp"
#include "games/go_fish/strategies.hpp"
#include "games/hooks.hpp"
#include "games/observer.hpp"
#include "games/setup.hpp"
#include "memory/minds.hpp"

namespace cardlab::go_fish {

// The score is the books laid down.
constexpr games::Measures kMeasures = {{"misses"}};

struct Asked {
    memory::Turn turn;
    unsigned seat;
    Ask ask;
    unsigned cards_given;
};

template <class Observer>
class Game {
public:
    Game(const games::Setup& setup, Observer observer)
        : setup_(setup),
          observer_(std::move(observer)),
          strategies_(games::own_strategies<AnyStrategy>(setup)),
          minds_(games::memories_of(setup), kMaxPlayers * kMaxRanks) {}

    games::Outcome play(std::uint64_t index) {
        deal(index);
        for (unsigned seat = 0; books_left_ > 0 && turn_ < setup_.config.max_turns;) {
            if (!take_turn(seat)) seat = (seat + 1) % seats_;
        }
        outcome_.turns = static_cast<std::uint32_t>(turn_);
        if (books_left_ > 0) {
            outcome_.ending = games::Ending::kUnfinished;
        } else {
            outcome_.find_winners(seats_);
        }
        for (unsigned seat = 0; seat < seats_; ++seat)
            games::end_game(strategy_at(seat), outcome_, seat);
        return outcome_;
    }

private:
    struct Hand {
        Ranks ranks;
        std::array<unsigned, kMaxRanks> copies{};
    };

    // Numbers the fact "this seat holds this rank". A set of facts has one word for each seat.
    static memory::Fact fact(unsigned seat, unsigned rank) { return seat * kMaxRanks + rank; }

    AnyStrategy& strategy_at(unsigned seat) { return strategies_[outcome_.seating[seat]]; }

    void deal(std::uint64_t index) {
        Rng for_deck;
        outcome_ = {games::begin_game(setup_.config, index, for_deck, rng_)};
        pool_ = setup_.deck->unshuffled();
        setup_.shuffler.shuffle(pool_, for_deck);
        drawn_ = 0;
        turn_ = 0;
        books_left_ = setup_.deck->labels().size();
        hands_ = {};
        sighted_ = {};
        minds_.reset();
        for (unsigned card = 0; card < hand_size_ * seats_; ++card) draw(card % seats_);
        for (unsigned seat = 0; seat < seats_; ++seat)
            games::start_game(strategy_at(seat), {seat, seats_}, rng_);
    }

    // Returns whether the player goes again.
    bool take_turn(unsigned seat) {
        if (!hands_[seat].ranks.any()) draw(seat);
        if (!hands_[seat].ranks.any()) return false;
        ++turn_;
        const View view = view_from(seat);
        const Ask ask = with_plugin(strategy_at(seat),
                                    [&](auto& strategy) { return strategy.ask(view, rng_); });
        sighted_.add(fact(seat, ask.rank));
        minds_.sight(fact(seat, ask.rank), turn_, rng_);

        const unsigned given = give_up(ask.seat, ask.rank);
        tell(observer_, [&] { return Asked{turn_, seat, ask, given}; });
        if (given > 0) {
            receive(seat, ask.rank, given);
            return true;
        }
        ++outcome_.per_player[kMeasures.per_player("misses")][seat];
        draw(seat);
        return false;
    }

    View view_from(unsigned seat) {
        const auto facts = memory::recall(minds_.of(outcome_.seating[seat]), sighted_, turn_, rng_);
        View view = {hands_[seat].ranks, {}, {}};
        for (unsigned other = 0; other < seats_; ++other) {
            if (other != seat && hands_[other].ranks.any()) view.opponents.add(other);
            view.recalled[other] = open_hands_ ? hands_[other].ranks : Ranks{{facts.words[other]}};
        }
        // If nobody else has a card, the next player is asked in vain.
        if (!view.opponents.any()) view.opponents.add((seat + 1) % seats_);
        return view;
    }

    void draw(unsigned seat) {
        if (drawn_ < pool_.size()) receive(seat, setup_.deck->label_of(pool_[drawn_++]), 1);
    }

    void receive(unsigned seat, unsigned rank, unsigned cards) {
        hands_[seat].ranks.add(rank);
        hands_[seat].copies[rank] += cards;
        if (hands_[seat].copies[rank] < setup_.deck->copies()[rank]) return;
        give_up(seat, rank);
        ++outcome_.scores()[seat];
        --books_left_;
    }

    // Returns how many cards of the rank the seat held.
    unsigned give_up(unsigned seat, unsigned rank) {
        hands_[seat].ranks.remove(rank);
        sighted_.remove(fact(seat, rank));
        minds_.drop(fact(seat, rank));
        return std::exchange(hands_[seat].copies[rank], 0);
    }

    const games::Setup& setup_;
    Observer observer_;
    unsigned seats_ = setup_.config.seats();
    unsigned hand_size_ = setup_.config.rules.small_count("hand");
    bool open_hands_ = setup_.config.settings.on("open_hands");
    std::vector<AnyStrategy> strategies_;  // as listed
    memory::Minds minds_;

    Rng rng_;
    games::Outcome outcome_;
    std::vector<Card> pool_;  // top first
    std::size_t drawn_ = 0;
    std::size_t books_left_ = 0;
    memory::Turn turn_ = 0;
    std::array<Hand, kMaxPlayers> hands_;
    Bits<kMaxPlayers> sighted_;  // the facts that have been shown and are still true
};

}  // namespace cardlab::go_fish
