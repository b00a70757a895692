#pragma once

#include <cstdint>
#include <functional>

#include "games/uno/lanes/picking.hpp"
#include "games/uno/lanes/players.hpp"
#include "games/uno/lanes/rotation.hpp"

namespace cardlab::uno::in_lanes {

// One step of every game. `table` is the state before the move, apart from any reshuffle.
struct WatchedStep {
    const Table& table;
    const CardSet& hand;  // the mover's
    const Options& options;
    const Move& move;
    // `recalled` and `shortlist` are valid in the lanes of `move.was_scored`.
    const Recalled& recalled;
    const Shortlist& shortlist;
};

// Under the house rules, what the card that was just played went on to do.
struct WatchedEffects {
    const Table& table;     // the slots have not turned yet, nor has the card left the hand
    const Bytes& partner;   // the slot that the mover swapped hands with, or 0
    const Mask& passes_on;  // every hand has moved
    const Bytes& jumper;    // the slot that jumps in, or 0
};

struct StepWatcher {
    std::function<void(const WatchedStep&)> on_move;
    std::function<void(const WatchedEffects&)> on_effects;
};

// Plays a round of UNO in each lane, a step at a time. In a step the mover draws a card, or plays
// one, or does both with the same card. round.hpp and effects.hpp have the same rules for one game.
class Stepper {
public:
    Stepper(const games::Setup& setup, Table& table, Memories& memories);

    // Whether a round must seed the table's `play_rng`.
    bool uses_play_rng() const {
        return players_.any_smart() || has_duplicates_ || rules_.seven_zero;
    }

    // Steps until some of the `busy` lanes have stopped, and returns those.
    std::uint64_t run(std::uint64_t busy, const StepWatcher& watcher);

private:
    template <std::size_t kDigits, bool kIsOfficial>
    [[gnu::flatten, gnu::noinline]] std::uint64_t run_with(std::uint64_t busy,
                                                           const StepWatcher& watcher);
    template <std::size_t kDigits>
    Move choose_move(const Rules& rules, int enough_waiting);
    Choice pick_by_chance(CountedCards& candidates, Mask draws, Mask picks, Mask only_color);
    template <std::size_t kDigits>
    [[gnu::flatten, gnu::noinline]] Choice score_choices(Mask waiting);
    template <std::size_t kDigits>
    [[gnu::flatten, gnu::noinline]] void show(Move move, const StepWatcher& watcher);
    template <std::size_t kDigits>
    [[gnu::flatten, gnu::noinline]] Bytes reshuffle(Mask where);
    void record_move(const Move& move);
    template <std::size_t kDigits>
    void move_card(const Move& move, Bytes hand);
    template <std::size_t kDigits>
    void pass_turn(const Rules& rules, const Move& move, const StepWatcher& watcher);
    template <std::size_t kDigits>
    Bytes find_jumper(Mask on_number) const;
    lanes::Fractions random_fractions(Mask draws, Mask picks);
    Bytes choose_partner(Mask on_seven);

    Table& table_;
    Memories& memories_;
    Rules rules_;
    unsigned seats_;
    SlotRotator rotate_slots_ = slot_rotator(seats_);
    bool has_duplicates_;
    Players players_;
    Recalled recalled_{};
};

}  // namespace cardlab::uno::in_lanes
