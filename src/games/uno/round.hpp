// One round of UNO. On your turn play a card of the current color or rank, or a wild; a +4 only if
// you hold nothing of the color. If you cannot, draw one, and play it if it is legal. Under
// must_play=off you may also draw by choice, and keep what you draw. The first player with no cards
// wins. What a card then does is in effects.hpp.
#pragma once

#include <utility>

#include "games/outcome.hpp"
#include "games/streak.hpp"
#include "games/uno/describe_recall.hpp"
#include "games/uno/effects.hpp"

namespace cardlab::uno {

template <std::size_t kWords, class Observer>
class Round {
public:
    Round(Table<kWords>& table, const Seats& seats, const Observer& observer)
        : table_(table),
          seats_(seats),
          observer_(observer),
          dealer_(table, observer),
          effects_(table, seats, observer) {}

    // Plays the round. If the ending is kPlayedOut, the seat to move has won.
    games::Ending play(Position start, memory::Turn max_turns) {
        table_.mover = start;
        table_.turn = 0;
        table_.owed = 0;
        announce(observer_, Kind::kRound, table_.ahead(table_.players() - 1).seat());
        dealer_.deal();
        open();
        while (table_.turn < max_turns) {
            ++table_.turn;
            if (take_turn()) return ending_;
        }
        return games::Ending::kUnfinished;
    }

    unsigned plays() const { return static_cast<unsigned>(table_.turn) - passes_; }

private:
    using Cards = Bits<kWords>;
    using Kind = Event::Kind;

    unsigned seat() const { return table_.seat(); }
    const Cards& fours() const { return table_.sets.of_rank[kWildFour]; }
    bool remembered() const { return table_.knowledge.wanted(); }

    // The first card acts on the first seat, and no house rule applies to it.
    void open() {
        const unsigned card = dealer_.turn_first_card();
        const Face face = table_.sets.face[card];
        if (remembered()) table_.knowledge.see_discard(card, table_.turn, table_.rng);
        table_.constraint = &table_.transitions.constraint_after(card);
        if (face.is_wild()) effects_.name_color(choose(Cards::only(card)).color);
        tell(observer_, [&] { return card_event(Kind::kFirstCard, seat(), card, table_.color()); });
        if (face.is_number() || face.is_wild()) return;
        if (face.rank == kDrawTwo) dealer_.give_penalty(seat(), 2);
        announce(observer_, face.rank == kReverse ? Kind::kReverse : Kind::kSkip, seat());
        if (face.rank == kReverse) table_.mover = table_.mover.reversed();
        table_.mover = table_.ahead(1);
    }

    // Returns whether the round is over.
    bool take_turn() {
        tell(observer_, [&] {
            return Event{.kind = Kind::kTurn,
                         .seat = seat(),
                         .cards = listed(table_.hand()),
                         .number = static_cast<unsigned>(table_.turn)};
        });
        bool holds_color = false;
        if (const Cards legal = legal_cards(); legal.any()) {
            const Play play = choose(legal);
            if (play.card != kNoPlay.card) [[likely]]
                return lay(play, true);
            holds_color = table_.holds(seat(), table_.constraint->of_color);
        }
        return draw(!holds_color);
    }

    Cards legal_cards() {
        const Cards& hand = table_.hand();
        const PlayConstraint<kWords>& constraint = *table_.constraint;
        const bool may_play_four = (hand & fours()).when(!(hand & constraint.of_color).any()).any();
        if (may_play_four || bluffs()) [[unlikely]] {
            return hand & (constraint.met_by | fours());
        }
        return hand & constraint.met_by;
    }

    bool bluffs() {
        const Chance dares = seats_[seat()].bluff;
        return dares.possible() && table_.constraint != &table_.out_of_turn &&
               dares.happens(table_.rng);
    }

    // Draws for the mover. Opponents assume that a player who draws has no legal card, and that a
    // card kept is not legal.
    bool draw(bool four_is_legal) {
        if (remembered()) {
            table_.knowledge.see_lack(seat(), table_.color(), table_.turn, table_.rng);
            table_.knowledge.retire_named(seat(), table_.color());
        }
        bool drew = false;
        while (const Maybe<unsigned> card = dealer_.draw(seat(), Kind::kDraw)) {
            const bool is_legal =
                (table_.constraint->met_by | fours().when(four_is_legal)).has(*card);
            if (is_legal) {
                const bool has_choice =
                    table_.sets.face[*card].is_wild() || seats_[seat()].may_draw;
                const Play play = has_choice ? choose(Cards::only(*card), true) : Play{*card};
                if (play.card != kNoPlay.card) [[likely]]
                    return lay(play, false);
            }
            if (remembered()) table_.knowledge.see_kept(seat(), 1, table_.color());
            drew = true;
            if (is_legal || !table_.rules.draw_until) break;
        }
        announce(observer_, Kind::kPass, seat());
        ++passes_;
        table_.mover = table_.ahead(1);
        return !drew && ends_in_stalemate();
    }

    // Counts a turn in which no card moved. A full round of those is a stalemate.
    bool ends_in_stalemate() {
        if (idle_turns_.add(table_.turn) < table_.players()) return false;
        announce(observer_, Kind::kStalemate, 0);
        ending_ = games::Ending::kStalemate;
        return true;
    }

    Play choose(const Cards& legal, bool has_drawn = false) {
        const View<kWords> view(table_, legal, has_drawn);
        const Play play = seats_[seat()].play(view, table_.rng);
        if (table_.knowledge.has_recalled_in(table_.turn)) {
            tell(observer_, [&] { return describe_recall(view); });
        }
        return play;
    }

    // Puts a card on the discards and lets it act. Returns whether it was the last.
    bool lay(Play play, bool from_hand) {
        table_.hand().remove(BitRef::of(play.card));
        const bool is_last = !table_.hand().any();
        table_.piles.discard(play.card);
        if constexpr (kIsWatched<Observer>) ++table_.counts[kMeasures.per_player("plays")][seat()];
        const PlayConstraint<kWords>& laid = table_.transitions.constraint_after(play.card);
        const PlayConstraint<kWords>& before = *std::exchange(table_.constraint, &laid);
        if (remembered()) remember_play(play.card, before.face.color, from_hand);
        if (is_last || laid.has_effect) return effects_.apply(play, before);
        effects_.apply_plain(play.card);
        return false;
    }

    void remember_play(unsigned card, unsigned color_before, bool from_hand) {
        Knowledge<kWords>& knowledge = table_.knowledge;
        knowledge.see_discard(card, table_.turn, table_.rng);
        if (from_hand) {
            knowledge.see_played_from_hand(seat(), table_.color(), table_.hand().count());
        }
        // A +4 that answers a penalty is always legal, so it shows nothing.
        if (table_.rank() == kWildFour && table_.owed == 0) {
            knowledge.see_lack(seat(), color_before, table_.turn, table_.rng);
        }
    }

    Table<kWords>& table_;
    const Seats& seats_;
    const Observer& observer_;
    Dealer<kWords, Observer> dealer_;
    Effects<kWords, Observer> effects_;
    unsigned passes_ = 0;
    Streak idle_turns_;
    games::Ending ending_ = games::Ending::kPlayedOut;
};

}  // namespace cardlab::uno
