// The general flip-pair engine. game_type.hpp has the rules.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "games/begin_game.hpp"
#include "games/flip/card_memory.hpp"
#include "games/flip/engine.hpp"
#include "games/flip/grid.hpp"
#include "games/flip/measures.hpp"
#include "games/flip/registry.hpp"
#include "games/flip/turn_counter.hpp"
#include "games/hooks.hpp"
#include "games/observer.hpp"
#include "games/streak.hpp"

namespace cardlab::flip {

// `Table` is a SetTable or a CardTable, and `Strategy` is AnyStrategy or a part of that variant.
template <class Table, class Strategy, class Observer>
class Game {
public:
    Game(const games::Setup& setup, Observer observer, Person person = {})
        : config_(setup.config),
          deck_(*setup.deck),
          observer_(std::move(observer)),
          table_(setup),
          person_(std::move(person)) {
        for (unsigned player = 0; player < seats_; ++player) {
            const games::Player& listed = setup.players[player];
            auto strategy = listed.own_strategy<AnyStrategy>();
            if (auto* const solved = std::get_if<Solved>(&strategy))
                solved->prepare(deck_.size() / 2);
            movers_.push_back({with_plugin(strategy, kNarrow), table_.memory_of(player),
                               listed.config.options.small_count("head_start"),
                               Chance(listed.config.options.real("slip"))});
        }
        if (config_.wants_measures()) counter_.emplace(table_.board().labels(), seats_);
    }

    games::Outcome play(std::uint64_t index) {
        games::Outcome outcome;
        set_up(index, outcome.seating);
        outcome.ending = play_turns(&movers_[outcome.seating[0]], outcome.turns);
        for (unsigned seat = 0; seat < seats_; ++seat) {
            outcome.scores()[seat] = movers_[outcome.seating[seat]].score;
        }
        if (outcome.ending != games::Ending::kUnfinished) outcome.find_winners(seats_);
        if (kIsWatched<Observer> && counter_)
            counter_->count({turns_.data(), outcome.turns}, outcome);
        for (unsigned seat = 0; seat < seats_; ++seat)
            games::end_game(movers_[outcome.seating[seat]].strategy, outcome, seat);
        return outcome;
    }

private:
    using Form = typename Table::CardForm;

    struct Mover {
        Strategy strategy;
        typename Table::Memory memory;
        std::uint32_t head_start = 0;
        Chance slip;
        std::uint32_t score = 0;
        unsigned seat = 0;
        Mover* next = nullptr;
    };

    static constexpr auto kNarrow = []<class T>(const T& strategy) -> Strategy {
        if constexpr (std::constructible_from<Strategy, std::in_place_type_t<T>, const T&>)
            return Strategy(std::in_place_type<T>, strategy);
        throw std::logic_error("an engine was compiled without a player's strategy");
    };

    void set_up(std::uint64_t index, games::Seating& seating) {
        seating = games::begin_game(config_, index, table_.board().rng(), rng_);
        for (unsigned seat = 0; seat < seats_; ++seat) {
            Mover& mover = movers_[seating[seat]];
            mover.score = mover.head_start;
            mover.seat = seat;
            mover.next = &movers_[seating[seat + 1 == seats_ ? 0 : seat + 1]];
            games::start_game(mover.strategy, {seat, seats_}, rng_);
        }
        passes_ = {};
    }

    // The state that changes from turn to turn. State is a local variable, so it can stay in
    // registers.
    struct State {
        Mover* mover;
        typename Table::State cards;
        memory::Turn turn = 0;
        games::Ending ending = games::Ending::kUnfinished;
    };

    games::Ending play_turns(Mover* first_mover, std::uint32_t& turns) {
        State state = {first_mover, table_.start(rng_)};
        tell(observer_, [&] { return Dealt{table_.board().cards_by_position()}; });
        while (state.turn < max_turns_) {
            ++state.turn;
            if (recall_and_move(state)) break;
        }
        turns = static_cast<std::uint32_t>(state.turn);
        return state.ending;
    }

    // recall_and_move and take_turn return whether the game is over.
    bool recall_and_move(State& state) {
        // A separate call lets the compiler specialize the turn for a perfect memory.
        if constexpr (requires { Table::is_perfect(nullptr); }) {
            if (Table::is_perfect(state.mover->memory))
                return take_turn(state, table_.recall_all(state.cards));
        }
        typename Table::Scratch scratch;
        return take_turn(
            state, table_.recall(state.cards, state.mover->memory, state.turn, rng_, scratch));
    }

    bool take_turn(State& state, const typename Table::Recall& recall) {
        Choice move = choose(state, recall);
        // Only the watched engine implements slips, so that the fast engines do not pay for them.
        const bool slipped = kIsWatched<Observer> && slips(*state.mover, recall, move);
        const Form first = move.first;
        const Form second = move.second;
        tell(observer_,
             [&] { return describe_move(state.turn, state.mover->seat, recall.all(), move); });
        if (kIsWatched<Observer> && counter_) note_turn(state, first, second);
        if (table_.board().match(first, second)) {
            if (first == second) [[unlikely]]
                reject_move();
            ++state.mover->score;
            if (table_.take(state.cards, first, second)) {
                state.ending = games::Ending::kPlayedOut;
                return true;
            }
            if (extra_turn_) return false;
        } else {
            const bool passed = !slipped && recall.is_pass(first, second);
            table_.turn_back(state.cards, first, second, state.turn, rng_);
            if (passed && passes_.add(state.turn) == seats_) [[unlikely]] {
                state.ending = games::Ending::kStalemate;
                return true;
            }
        }
        state.mover = state.mover->next;
        return false;
    }

    struct Choice {
        Form first;
        Form second;
    };

    Choice choose(const State& state, const typename Table::Recall& recall) {
        if constexpr (kIsWatched<Observer>) {
            if (person_.choose && state.mover == movers_.data())
                return ask_external_player(person_, situation_of(*state.mover, state.turn, recall));
        }
        return with_plugin(state.mover->strategy, [&]<class T>(T& strategy) {
            if constexpr (std::same_as<T, Bot>) {
                return ask_external_player(strategy,
                                           situation_of(*state.mover, state.turn, recall));
            } else {
                const View view(recall, standing_in(state));
                Turned first(strategy.first(view, rng_));  // if const, GCC would keep it in memory
                return Choice{first.as<Form>(),
                              strategy.second(view, first, rng_).template as<Form>()};
            }
        });
    }

    Standing standing_in(const State& state) const {
        return {static_cast<int>(state.mover->score - state.mover->next->score),
                passes_.ends_with(state.turn - 1)};
    }

    // Going for a recalled match, the mover may turn a neighboring card instead. Returns whether
    // `move` was changed.
    bool slips(const Mover& mover, const typename Table::Recall& recall, Choice& move) {
        if (!mover.slip.possible() || !table_.board().match(move.first, move.second) ||
            !recall.has(move.second) || !mover.slip.happens(rng_))
            return false;
        UniformChoice choice;
        grid_.for_each_neighbor(position_of(move.second), [&](unsigned place) {
            if (recall.is_on_table(card_at(place)) && card_at(place) != move.first)
                choice.offer(place, rng_);
        });
        if (choice.found > 0) move.second = card_at(choice.chosen);
        return choice.found > 0;
    }

    void note_turn(const State& state, Form first, Form second) {
        const auto at = static_cast<std::size_t>(state.turn - 1);
        if (at == turns_.size()) [[unlikely]]
            make_room_for_turns();
        turns_[at] = {static_cast<Card>(Place(first).number_),
                      static_cast<Card>(Place(second).number_),
                      static_cast<std::uint16_t>(state.mover->seat)};
    }

    [[gnu::noinline]] void make_room_for_turns() { turns_.resize(2 * turns_.size() + 1); }

    Choice ask_external_player(auto& player, Situation situation) {
        const unsigned first = player.choose(situation);
        situation.first = {first, label_at(first)};
        return {card_at(first), card_at(player.choose(situation))};
    }

    Situation situation_of(const Mover& mover, memory::Turn turn,
                           const typename Table::Recall& recall) {
        Situation situation = {deck_, turn};
        for (unsigned place = 0; place < deck_.size(); ++place) {
            const Form card = card_at(place);
            if (!recall.is_on_table(card)) continue;
            situation.places.push_back(place);
            if (recall.has(card)) situation.recalled.push_back({place, label_at(place)});
        }
        for (const Mover* each = &mover; situation.scores.size() < seats_; each = each->next)
            situation.scores.push_back(each->score);
        return situation;
    }

    unsigned position_of(auto card) { return table_.board().position_of(Place(card).card_); }
    Form card_at(unsigned place) {
        return Place(table_.board().card_at(place)).template as<Form>();
    }
    unsigned label_at(unsigned place) {
        return deck_.label_of(table_.board().cards_by_position()[place]);
    }

    [[noreturn, gnu::noinline]] static void reject_move() {
        throw std::logic_error("a strategy turned one place twice");
    }

    Moved describe_move(memory::Turn turn, unsigned seat, const typename Table::Cards& recalled,
                        Choice move) {
        Moved moved{turn,
                    seat,
                    {},
                    position_of(move.first),
                    position_of(move.second),
                    table_.board().match(move.first, move.second)};
        recalled.for_each([&](unsigned card) { moved.recalled.push_back(position_of(card)); });
        std::ranges::sort(moved.recalled);
        return moved;
    }

    const games::Config& config_;
    const Deck& deck_;
    Observer observer_;
    unsigned seats_ = config_.seats();
    memory::Turn max_turns_ = config_.max_turns;
    bool extra_turn_ = config_.rules.on("extra_turn");
    Streak passes_;
    Rng rng_;
    Table table_;
    std::vector<Mover> movers_;  // in the order of the player list
    Person person_;
    Grid grid_ = Grid::of(config_);
    // Used only with --measures.
    std::optional<TurnCounter> counter_;
    std::vector<PublicTurn> turns_;
};

}  // namespace cardlab::flip
