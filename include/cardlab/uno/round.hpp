// One round of UNO. On your turn play a card of the current color or rank, or a wild; a +4 only if
// you hold nothing of the color. If you cannot, draw one, and play it if it is legal. A skip, a +2
// or a +4 costs the next player their turn, and the last two make them draw. The first player with
// no cards wins. Each house rule is one function below, named after it.
#pragma once

#include <optional>

#include "cardlab/stats/outcome.hpp"
#include "cardlab/uno/seat.hpp"

namespace cardlab::uno {

template <std::size_t kWords, class Observer>
class Round {
public:
    Round(Table<kWords>& table, const Seats& seats, Rotation start, Rng& rng,
          const Observer& observer)
        : table_(table),
          seats_(seats),
          rng_(rng),
          observer_(observer),
          dealer_(table, observer),
          rotation_(start) {}

    // If it is played out, seat() has won.
    stats::Ending play(memory::Turn max_turns) {
        announce(Kind::kRound, rotation_.ahead(rotation_.players - 1));
        dealer_.deal(rotation_);
        open();
        while (turn_ < max_turns) {
            ++turn_;
            if (take_turn()) return stats::Ending::kPlayedOut;
            if (idle_turns_ == rotation_.players) {
                announce(Kind::kStalemate, 0);
                return stats::Ending::kStalemate;
            }
        }
        return stats::Ending::kUnfinished;
    }

    unsigned seat() const { return rotation_.seat; }
    memory::Turn turns() const { return turn_; }
    unsigned plays() const { return plays_; }
    std::uint64_t cards_drawn() const { return dealer_.cards_drawn(); }

private:
    using Cards = Bits<kWords>;
    using Kind = Event::Kind;

    Cards& hand() { return table_.hands[seat()]; }
    const CardSets<kWords>& sets() const { return table_.sets; }
    const Rules& rules() const { return table_.rules; }
    bool remembered() const { return table_.knowledge.wanted(); }
    bool holds_color() { return (hand() & sets().of_color[color_]).any(); }

    void announce(Kind kind, unsigned seat, unsigned other = 0, unsigned number = 0) {
        tell(observer_,
             [&] { return Event{.kind = kind, .seat = seat, .other = other, .number = number}; });
    }

    // The first card acts on the first seat, and no house rule applies to it.
    void open() {
        const unsigned card = dealer_.turn_first_card();
        const Face face = sets().face[card];
        if (remembered()) table_.knowledge.see_discard(card, turn_, rng_);
        rank_ = face.rank;
        color_ = face.color;
        if (face.is_wild()) name_color(choose(Cards::only(card)).color);
        tell(observer_, [&] { return card_event(Kind::kFirstCard, seat(), card, color_); });
        if (rank_ == kDrawTwo) dealer_.give_penalty(seat(), 2);
        if (rank_ == kDrawTwo || rank_ == kSkip) announce(Kind::kSkip, seat());
        reverse_if(rank_ == kReverse);
        if (!face.is_number() && !face.is_wild()) rotation_.seat = rotation_.next();
    }

    // Returns whether the mover has gone out.
    bool take_turn() {
        tell(observer_, [&] {
            return Event{.kind = Kind::kTurn,
                         .seat = seat(),
                         .cards = listed(hand()),
                         .number = static_cast<unsigned>(turn_)};
        });
        Cards legal = legal_cards();
        const bool from_hand = legal.any();
        if (!from_hand) {
            const std::optional<unsigned> drawn = draw_for_turn();
            if (!drawn) {
                announce(Kind::kPass, seat());
                rotation_.seat = rotation_.next();
                return false;
            }
            if (!sets().face[*drawn].is_wild()) return lay({*drawn}, false);
            legal = Cards::only(*drawn);
        }
        return lay(choose(legal), from_hand);
    }

    Cards legal_cards() {
        if (out_of_turn_) [[unlikely]] {
            out_of_turn_ = false;
            return hand() & (owed_ > 0 ? sets().answers_to(rank_, rules().stack) : same_as_top());
        }
        const bool fours_allowed = !holds_color() | seats_[seat()].bluff.happens(rng_);
        return hand() & (matching() | sets().of_rank[kWildFour].when(fours_allowed));
    }

    Cards matching() const { return sets().of_color[color_] | sets().follow_rank[rank_]; }
    Cards same_as_top() const { return sets().of_color[color_] & sets().of_rank[rank_]; }

    // Returns the card drawn if it is legal. A +4 is, since the player lacks the color.
    std::optional<unsigned> draw_for_turn() {
        if (remembered()) {
            table_.knowledge.see_lack(seat(), color_, turn_, rng_);
            table_.knowledge.retire_named(seat(), color_);
        }
        const Cards legal = matching() | sets().of_rank[kWildFour];
        ++idle_turns_;
        do {
            const std::optional<unsigned> card = dealer_.draw(seat(), Kind::kDraw);
            if (!card) break;
            idle_turns_ = 0;
            if (legal.has(*card)) return card;
            if (remembered()) table_.knowledge.see_kept(seat(), 1, color_);
        } while (rules().draw_until);
        return std::nullopt;
    }

    Play choose(const Cards& legal) {
        const View<kWords> view(table_, rotation_, legal, color_, turn_);
        const Play play = seats_[seat()].play(view, rng_);
        if (view.has_recalled())
            tell(observer_, [&] { return describe_recall(view, rotation_, rng_); });
        return play;
    }

    void name_color(unsigned chosen) {
        color_ = chosen < kColors ? chosen : rng_.below(kColors);
        if (remembered()) table_.knowledge.see_named(seat(), color_, turn_, rng_);
    }

    // Puts a card on the discards and lets it act. Returns whether it was the last.
    bool lay(Play play, bool from_hand) {
        const Face face = sets().face[play.card];
        const unsigned color_before = color_;
        hand() -= Cards::only(play.card);
        table_.piles.discard(play.card);
        ++plays_;
        idle_turns_ = 0;
        if (remembered()) remember_play(play.card, from_hand);
        rank_ = face.rank;
        color_ = face.color;
        if (face.is_wild()) name_color(play.color);
        tell(observer_, [&] { return card_event(Kind::kPlay, seat(), play.card, color_); });

        const bool bluffed = rank_ == kWildFour && (hand() & sets().of_color[color_before]).any();
        const unsigned penalty = rank_ == kDrawTwo ? 2 : rank_ == kWildFour ? 4 : 0;
        if (!hand().any()) {
            dealer_.give_penalty(rotation_.next(), owed_ + penalty);
            return true;
        }
        call_uno();
        if (penalty > 0) {
            owed_ += penalty;
            if (!stack() && !challenge(bluffed)) collect();
        } else {
            seven_zero();
            if (!jump_in()) pass_on();
        }
        return false;
    }

    void remember_play(unsigned card, bool from_hand) {
        const Face face = sets().face[card];
        table_.knowledge.see_discard(card, turn_, rng_);
        if (from_hand) table_.knowledge.see_played_from_hand(seat(), face.color, hand().count());
        // A +4 that answers a penalty is always legal, so it shows nothing.
        if (face.rank == kWildFour && owed_ == 0)
            table_.knowledge.see_lack(seat(), color_, turn_, rng_);
    }

    void reverse_if(bool reversed) {
        if (reversed) announce(Kind::kReverse, seat());
        rotation_.step = blend(reversed, rotation_.players - rotation_.step, rotation_.step);
    }

    // With two players a reverse is a skip.
    void pass_on() {
        reverse_if(rank_ == kReverse);
        const bool skips = (rank_ == kSkip) | ((rank_ == kReverse) & (rotation_.players == 2));
        const unsigned next = rotation_.next();
        if (skips) announce(Kind::kSkip, next);
        rotation_.seat = blend(skips, rotation_.after(next), next);
    }

    // The next player draws what is owed and is skipped.
    void collect() {
        const unsigned next = rotation_.next();
        dealer_.give_penalty(next, std::exchange(owed_, 0));
        announce(Kind::kSkip, next);
        rotation_.seat = rotation_.after(next);
    }

    // Whoever forgets to call "UNO" on their last card but one draws two.
    void call_uno() {
        const Chance forgets = seats_[seat()].miss_call;
        if (!forgets.possible() || hand().count() != 1 || !forgets.happens(rng_)) return;
        announce(Kind::kMissedCall, seat());
        dealer_.give_penalty(seat(), 2);
    }

    // If the next player can answer the penalty, it is their turn to pass it on.
    bool stack() {
        if (rules().stack == Stacking::kOff) return false;
        if (!(table_.hands[rotation_.next()] & sets().answers_to(rank_, rules().stack)).any())
            return false;
        rotation_.seat = rotation_.next();
        out_of_turn_ = true;
        announce(Kind::kStack, seat(), 0, owed_);
        return true;
    }

    // A bluffer who is challenged draws the four, and the challenger plays on. A wrong challenge
    // costs two more. Returns whether the penalty is settled.
    bool challenge(bool bluffed) {
        const unsigned next = rotation_.next();
        if (!seats_[next].challenge.possible() || rank_ != kWildFour ||
            !seats_[next].challenge.happens(rng_))
            return false;
        announce(Kind::kChallenge, next, seat(), bluffed ? 1 : 0);
        if (!bluffed) {
            owed_ += 2;
            return false;
        }
        dealer_.give_penalty(seat(), std::exchange(owed_, 0));
        rotation_.seat = next;
        return true;
    }

    // A 7 swaps hands with an opponent, and a 0 moves every hand one seat on.
    void seven_zero() {
        if (!rules().seven_zero) return;
        if (rank_ == 7) {
            const View<kWords> view(table_, rotation_, Cards(), color_, turn_);
            const unsigned other = rotation_.ahead(seats_[seat()].swap_with(view, rng_));
            swap_hands(seat(), other);
            announce(Kind::kSwap, seat(), other);
        } else if (rank_ == 0) {
            for (unsigned places = 1; places < rotation_.players; ++places)
                swap_hands(seat(), rotation_.ahead(places));
            announce(Kind::kRotate, seat());
        }
    }

    void swap_hands(unsigned a, unsigned b) {
        std::swap(table_.hands[a], table_.hands[b]);
        table_.knowledge.see_swap(a, b);
    }

    // The nearest other player who holds the very number card just played takes the turn to play
    // it.
    bool jump_in() {
        if (!rules().jump_in || rank_ >= kDrawTwo) return false;
        for (unsigned other = rotation_.next(); other != seat(); other = rotation_.after(other)) {
            if (!(table_.hands[other] & same_as_top()).any()) continue;
            rotation_.seat = other;
            out_of_turn_ = true;
            announce(Kind::kJumpIn, other);
            return true;
        }
        return false;
    }

    Table<kWords>& table_;
    const Seats& seats_;
    Rng& rng_;
    const Observer& observer_;
    Dealer<kWords, Observer> dealer_;
    Rotation rotation_;
    unsigned color_ = kNoColor;
    unsigned rank_ = 0;
    unsigned owed_ = 0;         // cards that the next player must answer or draw
    bool out_of_turn_ = false;  // the mover is answering a penalty, or jumping in
    unsigned idle_turns_ = 0;   // in a row, in which no card moved
    memory::Turn turn_ = 0;
    unsigned plays_ = 0;
};

}  // namespace cardlab::uno
