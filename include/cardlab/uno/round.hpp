// One round of UNO. On your turn play a card of the current color or rank, or a wild; a +4 only if
// you hold nothing of the color. If you cannot, draw one, and play it if it is legal. A skip, a +2
// or a +4 costs the next player their turn, and the last two make them draw. The first player with
// no cards wins. Each house rule is one function below, named after it.
#pragma once

#include <utility>

#include "cardlab/stats/outcome.hpp"
#include "cardlab/uno/seat.hpp"

namespace cardlab::uno {

template <std::size_t kWords, class Observer>
class Round {
public:
    Round(Table<kWords>& table, const Seats& seats, Position start, const Observer& observer)
        : table_(table),
          seats_(seats),
          observer_(observer),
          dealer_(table, observer),
          position_(start) {}

    // If it is played out, seat() has won.
    stats::Ending play(memory::Turn max_turns) {
        announce(Kind::kRound, ahead(players() - 1).seat());
        dealer_.deal(position_);
        open();
        while (turn_ < max_turns) {
            ++turn_;
            if (take_turn()) return ending_;
        }
        return stats::Ending::kUnfinished;
    }

    unsigned seat() const { return position_.seat(); }
    memory::Turn turns() const { return turn_; }
    unsigned plays() const { return static_cast<unsigned>(turn_) - passes_; }
    std::uint64_t cards_drawn() const { return dealer_.cards_drawn(); }

private:
    using Cards = Bits<kWords>;
    using Kind = Event::Kind;

    const CardSets<kWords>& sets() const { return table_.sets; }
    const Rules& rules() const { return table_.rules; }
    unsigned players() const { return table_.rotation.players(); }
    Position ahead(unsigned places) const { return table_.rotation.ahead(position_, places); }
    unsigned next_seat() const { return ahead(1).seat(); }
    Cards& hand() { return table_.hands[seat()]; }
    bool holds(unsigned holder, const Cards& kind) const {
        return (table_.hands[holder] & kind).any();
    }
    bool remembered() const { return table_.knowledge.wanted(); }

    const Cards& matching() const { return *matching_; }
    Cards same_as_top() const { return sets().of_color[color_] & sets().of_rank[rank_]; }
    Cards answers() const { return sets().answers_to(rank_, rules().stack); }

    void announce(Kind kind, unsigned who, unsigned other = 0, unsigned number = 0) {
        tell(observer_,
             [&] { return Event{.kind = kind, .seat = who, .other = other, .number = number}; });
    }

    // The first card acts on the first seat, and no house rule applies to it.
    void open() {
        const unsigned card = dealer_.turn_first_card();
        const Face face = sets().face[card];
        if (remembered()) table_.knowledge.see_discard(card, turn_, table_.rng);
        rank_ = face.rank;
        color_ = face.color;
        matching_ = &sets().follow_card[card];
        if (face.is_wild()) name_color(choose(Cards::only(card)).color);
        tell(observer_, [&] { return card_event(Kind::kFirstCard, seat(), card, color_); });
        if (face.is_number() || face.is_wild()) return;
        if (rank_ == kDrawTwo) dealer_.give_penalty(seat(), 2);
        announce(rank_ == kReverse ? Kind::kReverse : Kind::kSkip, seat());
        if (rank_ == kReverse) position_ = position_.reversed();
        position_ = ahead(1);
    }

    // Returns whether the round is over.
    bool take_turn() {
        tell(observer_, [&] {
            return Event{.kind = Kind::kTurn,
                         .seat = seat(),
                         .cards = listed(hand()),
                         .number = static_cast<unsigned>(turn_)};
        });
        if (const Cards legal = legal_cards(); legal.any()) return lay(choose(legal), true);
        const Maybe<unsigned> drawn = draw_for_turn();
        if (!drawn) return pass();
        return lay(sets().face[*drawn].is_wild() ? choose(Cards::only(*drawn)) : Play{*drawn},
                   false);
    }

    Cards legal_cards() {
        if (out_of_turn_) [[unlikely]] {
            out_of_turn_ = false;
            return hand() & (owed_ > 0 ? answers() : same_as_top());
        }
        const Cards fours = hand() & sets().of_rank[kWildFour];
        const bool may_play_four = fours.when(!holds(seat(), sets().of_color[color_])).any();
        if (may_play_four || seats_[seat()].bluff.happens(table_.rng)) [[unlikely]] {
            return (hand() & matching()) | fours;
        }
        return hand() & matching();
    }

    // Returns the card drawn if it is legal. A +4 is, since the player lacks the color.
    Maybe<unsigned> draw_for_turn() {
        if (remembered()) {
            table_.knowledge.see_lack(seat(), color_, turn_, table_.rng);
            table_.knowledge.retire_named(seat(), color_);
        }
        const Cards legal = matching() | sets().of_rank[kWildFour];
        do {
            const Maybe<unsigned> card = dealer_.draw(seat(), Kind::kDraw);
            if (!card) break;
            last_card_moved_ = turn_;
            if (legal.has(*card)) return card;
            if (remembered()) table_.knowledge.see_kept(seat(), 1, color_);
        } while (rules().draw_until);
        return {};
    }

    // A full round in which no card moves is a stalemate. Returns whether this is one.
    bool pass() {
        announce(Kind::kPass, seat());
        ++passes_;
        position_ = ahead(1);
        if (static_cast<unsigned>(turn_ - last_card_moved_) < players()) return false;
        announce(Kind::kStalemate, 0);
        ending_ = stats::Ending::kStalemate;
        return true;
    }

    Play choose(const Cards& legal) {
        const View<kWords> view(table_, position_, legal, color_, turn_);
        const Play play = seats_[seat()].play(view, table_.rng);
        if (table_.knowledge.has_recalled_in(turn_)) {
            tell(observer_, [&] { return describe_recall(view); });
        }
        return play;
    }

    void name_color(unsigned chosen) {
        color_ = chosen < kColors ? chosen : table_.rng.below_small(kColors);
        matching_ = &sets().follow_color[color_];
        if (remembered()) table_.knowledge.see_named(seat(), color_, turn_, table_.rng);
    }

    // Puts a card on the discards and lets it act. Returns whether it was the last.
    bool lay(Play play, bool from_hand) {
        const Face face = sets().face[play.card];
        const unsigned color_before = color_;
        hand() -= Cards::only(play.card);
        table_.piles.discard(play.card);
        last_card_moved_ = turn_;
        if (remembered()) remember_play(play.card, from_hand);
        rank_ = face.rank;
        color_ = face.color;
        matching_ = &sets().follow_card[play.card];
        const unsigned penalty = kPenalties[rank_];
        const Position usual_next = table_.rotation.after(position_, rank_);
        if (face.is_wild()) name_color(play.color);
        tell(observer_, [&] { return card_event(Kind::kPlay, seat(), play.card, color_); });

        if (!hand().any()) {
            dealer_.give_penalty(next_seat(), owed_ + penalty);
            return true;
        }
        if (penalty > 0) {
            const bool bluffed = holds(seat(), sets().of_color[color_before]);
            call_uno();
            owed_ += penalty;
            if (stack() || challenge(bluffed)) return false;
            dealer_.give_penalty(next_seat(), std::exchange(owed_, 0));
        } else {
            call_uno();
            seven_zero();
            if (jump_in()) return false;
        }
        if (rank_ == kReverse) announce(Kind::kReverse, seat());
        if (table_.rotation.skips(rank_)) announce(Kind::kSkip, next_seat());
        position_ = usual_next;
        return false;
    }

    void remember_play(unsigned card, bool from_hand) {
        const Face face = sets().face[card];
        table_.knowledge.see_discard(card, turn_, table_.rng);
        if (from_hand) table_.knowledge.see_played_from_hand(seat(), face.color, hand().count());
        // A +4 that answers a penalty is always legal, so it shows nothing.
        if (face.rank == kWildFour && owed_ == 0) {
            table_.knowledge.see_lack(seat(), color_, turn_, table_.rng);
        }
    }

    // Whoever forgets to call "UNO" on their last card but one draws two.
    void call_uno() {
        const Chance forgets = seats_[seat()].miss_call;
        if (!forgets.possible() || hand().count() != 1 || !forgets.happens(table_.rng)) return;
        announce(Kind::kMissedCall, seat());
        dealer_.give_penalty(seat(), 2);
    }

    // If the next player can answer the penalty, it is their turn to pass it on.
    bool stack() {
        if (rules().stack == Stacking::kOff || !holds(next_seat(), answers())) return false;
        position_ = ahead(1);
        out_of_turn_ = true;
        announce(Kind::kStack, seat(), 0, owed_);
        return true;
    }

    // A bluffer who is challenged draws the four, and the challenger plays on. A wrong challenge
    // costs two more. Returns whether the penalty is settled.
    bool challenge(bool bluffed) {
        const Chance dares = seats_[next_seat()].challenge;
        if (!dares.possible() || rank_ != kWildFour || !dares.happens(table_.rng)) return false;
        announce(Kind::kChallenge, next_seat(), seat(), bluffed ? 1 : 0);
        if (!bluffed) {
            owed_ += 2;
            return false;
        }
        dealer_.give_penalty(seat(), std::exchange(owed_, 0));
        position_ = ahead(1);
        return true;
    }

    // A 7 swaps hands with an opponent, and a 0 moves every hand one seat on.
    void seven_zero() {
        if (!rules().seven_zero) return;
        if (rank_ == 7) {
            const View<kWords> view(table_, position_, Cards(), color_, turn_);
            const unsigned other = view.seat_of(seats_[seat()].swap_with(view, table_.rng));
            swap_hands_with(other);
            announce(Kind::kSwap, seat(), other);
        } else if (rank_ == 0) {
            for (unsigned places = 1; places < players(); ++places) {
                swap_hands_with(ahead(places).seat());
            }
            announce(Kind::kRotate, seat());
        }
    }

    void swap_hands_with(unsigned other) {
        std::swap(hand(), table_.hands[other]);
        table_.knowledge.see_swap(seat(), other);
    }

    // The nearest other player who holds the very number card just played takes the turn to play
    // it.
    bool jump_in() {
        if (!rules().jump_in || rank_ >= kDrawTwo) return false;
        for (unsigned places = 1; places < players(); ++places) {
            if (!holds(ahead(places).seat(), same_as_top())) continue;
            position_ = ahead(places);
            out_of_turn_ = true;
            announce(Kind::kJumpIn, seat());
            return true;
        }
        return false;
    }

    static constexpr std::array<std::uint8_t, kRanks> kPenalties = [] {
        std::array<std::uint8_t, kRanks> cards{};
        cards[kDrawTwo] = 2;
        cards[kWildFour] = 4;
        return cards;
    }();

    Table<kWords>& table_;
    const Seats& seats_;
    const Observer& observer_;
    Dealer<kWords, Observer> dealer_;
    Position position_;
    unsigned color_ = kNoColor;
    unsigned rank_ = 0;
    const Cards* matching_ = nullptr;
    unsigned owed_ = 0;         // cards that the next player must answer or draw
    bool out_of_turn_ = false;  // the mover is answering a penalty, or jumping in
    memory::Turn turn_ = 0;
    memory::Turn last_card_moved_ = 0;
    unsigned passes_ = 0;
    stats::Ending ending_ = stats::Ending::kPlayedOut;
};

}  // namespace cardlab::uno
