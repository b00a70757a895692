// What a card does once it is laid. A wild names a color. A skip, a +2 or a +4 costs the next
// player their turn, and the last two make them draw. Each house rule and habit is one function
// below, named after it.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "games/setup.hpp"
#include "games/uno/rule_presets.hpp"
#include "games/uno/seat.hpp"

namespace cardlab::uno {

inline RanksWithEffect ranks_with_effect(const games::Setup& setup) {
    const Rules rules = rules_from(setup.config.rules);
    const bool calls_are_missed =
        std::ranges::any_of(setup.players, [](const games::Player& player) {
            return Chance(player.config.options.real("miss_call")).possible();
        });
    RanksWithEffect ranks{};
    for (unsigned rank = 0; rank < kRanks; ++rank) {
        ranks[rank] = rank >= kWild || rank == kDrawTwo || calls_are_missed ||
                      (rules.seven_zero && (rank == 7 || rank == 0)) ||
                      (rules.jump_in && rank < kDrawTwo);
    }
    return ranks;
}

template <std::size_t kWords, class Observer>
class Effects {
public:
    Effects(Table<kWords>& table, const Seats& seats, const Observer& observer)
        : table_(table), seats_(seats), observer_(observer), dealer_(table, observer) {}

    // Applies the effects of the card just played on `before`. Returns whether the player went out.
    bool apply(Play play, const PlayConstraint<kWords>& before) {
        const unsigned penalty = kPenalties[table_.rank()];
        if (table_.constraint->face.is_wild()) name_color(play.color);
        announce_play();
        if (!table_.hand().any()) {
            dealer_.give_penalty(table_.next_seat(), table_.owed + penalty);
            return true;
        }
        if (penalty > 0) {
            const bool bluffed = table_.holds(table_.seat(), before.of_color);
            call_uno();
            table_.owed += penalty;
            if (stack() || challenge(bluffed)) return false;
            dealer_.give_penalty(table_.next_seat(), std::exchange(table_.owed, 0));
        } else {
            call_uno();
            seven_zero();
            if (jump_in()) return false;
        }
        move_on(play.card);
        return false;
    }

    // A faster `apply` for a card that is not the last, and not of ranks_with_effect().
    void apply_plain(unsigned card) {
        announce_play();
        move_on(card);
    }

    void name_color(unsigned chosen) {
        const unsigned color = chosen < kColors ? chosen : table_.rng.below_small(kColors);
        table_.constraint = &table_.transitions.constraint_after_wild(table_.rank(), color);
        if (table_.knowledge.wanted()) {
            table_.knowledge.see_named(table_.seat(), color, table_.turn, table_.rng);
        }
    }

private:
    using Cards = Bits<kWords>;
    using Kind = Event::Kind;

    static constexpr std::array<std::uint8_t, kRanks> kPenalties = [] {
        std::array<std::uint8_t, kRanks> cards{};
        cards[kDrawTwo] = 2;
        cards[kWildFour] = 4;
        return cards;
    }();

    void announce_play() {
        tell(observer_, [&] {
            return card_event(Kind::kPlay, table_.seat(), table_.piles.top(), table_.color());
        });
    }

    void move_on(unsigned card) {
        if (table_.rank() == kReverse) announce(observer_, Kind::kReverse, table_.seat());
        if (table_.rotation.skips(table_.rank())) {
            announce(observer_, Kind::kSkip, table_.next_seat());
        }
        table_.mover = table_.transitions.mover_after(table_.mover, card);
    }

    // Gives the turn to a player who holds one of `cards`, and may play nothing else.
    void call_on(Position player, const Cards& cards) {
        table_.out_of_turn = {.met_by = cards, .of_color = cards, .face = table_.constraint->face};
        table_.constraint = &table_.out_of_turn;
        table_.mover = player;
    }

    // Whoever forgets to call "UNO" on their last card but one draws two.
    void call_uno() {
        const Chance forgets = seats_[table_.seat()].miss_call;
        if (!forgets.possible() || table_.hand().count() != 1 || !forgets.happens(table_.rng)) {
            return;
        }
        announce(observer_, Kind::kMissedCall, table_.seat());
        dealer_.give_penalty(table_.seat(), 2);
    }

    // If the next player can answer the penalty, gives that player the turn and returns true.
    bool stack() {
        if (table_.rules.stack == Stacking::kOff) return false;
        const Cards answers = table_.sets.answers_to(table_.rank(), table_.rules.stack);
        if (!table_.holds(table_.next_seat(), answers)) return false;
        call_on(table_.ahead(1), answers);
        announce(observer_, Kind::kStack, table_.seat(), 0, table_.owed);
        return true;
    }

    // A bluffer who is challenged draws the four, and the challenger plays on. A wrong challenge
    // costs two more. Returns whether the penalty has been given.
    bool challenge(bool bluffed) {
        const Chance dares = seats_[table_.next_seat()].challenge;
        if (!dares.possible() || table_.rank() != kWildFour || !dares.happens(table_.rng)) {
            return false;
        }
        announce(observer_, Kind::kChallenge, table_.next_seat(), table_.seat(), bluffed ? 1 : 0);
        if (!bluffed) {
            table_.owed += 2;
            return false;
        }
        dealer_.give_penalty(table_.seat(), std::exchange(table_.owed, 0));
        table_.mover = table_.ahead(1);
        return true;
    }

    // A 7 swaps hands with an opponent, and a 0 moves every hand one seat on.
    void seven_zero() {
        if (!table_.rules.seven_zero) return;
        if (table_.rank() == 7) {
            const View<kWords> view(table_, Cards());
            const unsigned other = view.seat_of(seats_[table_.seat()].swap_with(view, table_.rng));
            swap_hands_with(other);
            announce(observer_, Kind::kSwap, table_.seat(), other);
        } else if (table_.rank() == 0) {
            for (unsigned places = 1; places < table_.players(); ++places) {
                swap_hands_with(table_.ahead(places).seat());
            }
            announce(observer_, Kind::kRotate, table_.seat());
        }
    }

    void swap_hands_with(unsigned other) {
        std::swap(table_.hand(), table_.hands[other]);
        table_.knowledge.see_swap(table_.seat(), other);
    }

    // The nearest other player who holds the very number card just played takes the turn to play
    // it.
    bool jump_in() {
        if (!table_.rules.jump_in || table_.rank() >= kDrawTwo) return false;
        const Cards& twins = table_.sets.twins_of[table_.piles.top()];
        for (unsigned places = 1; places < table_.players(); ++places) {
            if (!table_.holds(table_.ahead(places).seat(), twins)) continue;
            call_on(table_.ahead(places), twins);
            announce(observer_, Kind::kJumpIn, table_.seat());
            return true;
        }
        return false;
    }

    Table<kWords>& table_;
    const Seats& seats_;
    const Observer& observer_;
    Dealer<kWords, Observer> dealer_;
};

}  // namespace cardlab::uno
