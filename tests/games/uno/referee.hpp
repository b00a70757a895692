// A second, plain statement of UNO's rules. It reads a game's events and demands each one that the
// rules call for; only chance and the players' choices are taken from the events.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include <doctest/doctest.h>

#include "games/uno/deck.hpp"
#include "games/uno/engine.hpp"
#include "games/uno/measures.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno {

class Referee {
public:
    Referee(const games::Setup& setup, const games::Outcome& outcome, std::vector<Event> events)
        : setup_(setup),
          rules_(rules_from(setup.config.rules)),
          outcome_(outcome),
          faces_(faces_of(*setup.deck)),
          events_(std::move(events)),
          players_(static_cast<unsigned>(setup.players.size())) {}

    void check_game() {
        std::array<std::uint32_t, games::kMaxSeats> scores{};
        unsigned winners = 0;
        unsigned rounds = 0;
        for (unsigned first = 0; winners == 0; first = (first + 1) % players_) {
            const games::Ending ending = check_round(first);
            ++rounds;
            for (unsigned seat = 0; seat < players_; ++seat)
                counts_[kMeasures.per_player("cards_left")][seat] += hands_[seat].cards.size();
            if (ending == games::Ending::kUnfinished) break;
            if (ending == games::Ending::kStalemate) {
                winners = rules_.target == 0 ? (1U << players_) - 1 : 0;
                continue;
            }
            unsigned points = 0;
            for (const Hand& hand : hands_) {
                for (const Card card : hand.cards) points += faces_[card].points();
            }
            REQUIRE(take(Kind::kOut, seat_).number == points);
            scores[seat_] += points;
            if (scores[seat_] >= rules_.target) winners = 1U << seat_;
        }
        REQUIRE(at_ == events_.size());
        games::Outcome expected = {outcome_.seating,         winners, outcome_.ending, turns_,
                                   {plays_, drawn_, rounds}, {scores}};
        if (setup_.config.wants_measures()) copy_counts(counts_, expected);
        CHECK(outcome_ == expected);
    }

private:
    using Kind = Event::Kind;

    // A hand, with what a perfect memory would know of it.
    struct Hand {
        std::set<Card> cards;
        std::array<std::optional<unsigned>, kColors> bound = {};
        unsigned named = kNoColor;
    };

    bool comes(Kind kind) const { return at_ < events_.size() && events_[at_].kind == kind; }

    const Event& take(Kind kind, std::optional<unsigned> seat = std::nullopt) {
        INFO("event ", at_, " should be of kind ", static_cast<int>(kind));
        REQUIRE(comes(kind));
        REQUIRE(events_[at_].seat == seat.value_or(events_[at_].seat));
        return events_[at_++];
    }

    unsigned after(unsigned seat) const {
        return (seat + (reversed_ ? players_ - 1 : 1)) % players_;
    }
    const games::Player& player(unsigned seat) const {
        return setup_.players[outcome_.seating[seat]];
    }
    double habit(unsigned seat, const char* name) const {
        return player(seat).config.options.real(name);
    }
    Face top() const { return faces_[discards_.back()]; }

    bool holds(unsigned seat, auto wanted) const {
        return std::ranges::any_of(hands_[seat].cards,
                                   [&](Card card) { return wanted(faces_[card]); });
    }
    bool holds_color(unsigned seat) const {
        return holds(seat, [&](Face face) { return face.color == color_; });
    }
    bool fits(Face face) const {
        return face.is_wild() || face.color == color_ || face.rank == top().rank;
    }
    bool answers(Face face) const {
        return face.rank == top().rank || (rules_.stack == Stacking::kAny &&
                                           (face.rank == kDrawTwo || face.rank == kWildFour));
    }

    // Whether a habit showed, which it must at chance 1 and may not at chance 0.
    bool shows(Kind kind, double chance) const {
        if (chance == 0 || chance == 1) REQUIRE(comes(kind) == (chance == 1));
        return comes(kind);
    }

    std::optional<Card> draw(unsigned seat, Kind kind) {
        if (pile_.empty() && discards_.size() > 1) {
            pile_ = {discards_.begin(), discards_.end() - 1};
            discards_ = {discards_.back()};
            REQUIRE(take(Kind::kReshuffle).number == pile_.size());
        }
        if (pile_.empty()) return std::nullopt;
        const Card card = take(kind, seat).cards[0];
        REQUIRE(pile_.erase(card) == 1);
        hands_[seat].cards.insert(card);
        ++drawn_;
        ++counts_[kMeasures.per_player("cards_drawn")][seat];
        if (kind == Kind::kPenalty) ++counts_[kMeasures.per_player("penalty_cards")][seat];
        idle_ = 0;
        return card;
    }

    void raise_bounds(unsigned seat, unsigned except) {
        for (unsigned color = 0; color < kColors; ++color) {
            if (auto& bound = hands_[seat].bound[color]; bound && color != except) ++*bound;
        }
    }

    void penalize(unsigned seat, unsigned cards) {
        for (; cards > 0 && draw(seat, Kind::kPenalty); --cards) raise_bounds(seat, kNoColor);
    }

    void check_any_recall() {
        if (!comes(Kind::kRecall)) return;
        const Event& recall = take(Kind::kRecall, seat_);
        const memory::Profile& memory = player(seat_).memory;
        const bool perfect = player(seat_).config.model == "perfect" && memory.slots == 0 &&
                             memory.attention.certain();
        const std::set<Card> discards(discards_.begin(), discards_.end());
        REQUIRE(std::ranges::includes(discards, recall.cards));  // no hidden card is in the view
        REQUIRE(std::ranges::count(recall.cards, discards_.back()) == 1);
        if (perfect) REQUIRE(recall.cards.size() == discards.size());
        for (const Event::Opponent& opponent : recall.opponents) {
            const Hand& hand = hands_[opponent.seat];
            REQUIRE(opponent.size == hand.cards.size());
            if (perfect || (memory.attention.certain() && opponent.named != kNoColor)) {
                REQUIRE(opponent.named == hand.named);
            }
            for (unsigned color = 0; color < kColors; ++color) {
                const unsigned known = hand.bound[color].value_or(opponent.size);
                REQUIRE((opponent.most_of[color] >= known &&
                         opponent.most_of[color] <= (perfect ? known : opponent.size)));
            }
        }
    }

    void deal(unsigned first) {
        take(Kind::kRound, (first + players_ - 1) % players_);
        hands_.assign(players_, {});
        pile_ = {setup_.deck->unshuffled().begin(), setup_.deck->unshuffled().end()};
        seat_ = first;
        reversed_ = false;
        for (unsigned dealt = 0; dealt < players_; ++dealt, seat_ = after(seat_)) {
            for (const Card card : take(Kind::kHand, seat_).cards) {
                hands_[seat_].cards.insert(pile_.extract(card).value());
            }
            const Options& own = player(seat_).config.options;
            REQUIRE(hands_[seat_].cards.size() ==
                    (own.has("hand") ? own.count("hand") : rules_.hand));
        }
        while (comes(Kind::kPutBack)) {
            REQUIRE(faces_[take(Kind::kPutBack).cards[0]].rank == kWildFour);
        }
        if (comes(Kind::kRecall)) ++at_;
        const Event& turned = take(Kind::kFirstCard);
        discards_ = {pile_.extract(turned.cards[0]).value()};
        color_ = turned.color;
        REQUIRE(top().rank != kWildFour);
        REQUIRE((top().is_wild() ? color_ < kColors : color_ == top().color));
        if (top().is_wild()) hands_[seat_].named = color_;
        if (top().rank == kDrawTwo) penalize(seat_, 2);
        if (top().is_number() || top().is_wild()) return;
        reversed_ = top().rank == kReverse;
        take(reversed_ ? Kind::kReverse : Kind::kSkip, seat_);
        seat_ = after(seat_);
    }

    games::Ending check_round(unsigned first) {
        deal(first);
        owed_ = idle_ = 0;
        jumping_ = false;
        while (turns_ < static_cast<unsigned>(setup_.config.max_turns)) {
            ++turns_;
            REQUIRE(std::ranges::equal(take(Kind::kTurn, seat_).cards, hands_[seat_].cards));
            const bool can_play =
                owed_ > 0 || jumping_ || holds(seat_, [&](Face face) { return fits(face); });
            if (may_draw()) check_any_recall();
            const bool draws = !can_play || (may_draw() && !comes(Kind::kPlay));
            const std::optional<Card> drawn = draws ? draw_to_play() : std::nullopt;
            if (draws && !drawn) {
                take(Kind::kPass, std::exchange(seat_, after(seat_)));
                if (idle_ < players_) continue;
                take(Kind::kStalemate);
                return games::Ending::kStalemate;
            }
            if (check_play(drawn)) return games::Ending::kPlayedOut;
        }
        return games::Ending::kUnfinished;
    }

    bool may_draw() const {
        return !rules_.must_play && owed_ == 0 && !jumping_ &&
               player(seat_).config.strategy == "expert";
    }

    std::optional<Card> draw_to_play() {
        const bool four_is_legal = !holds_color(seat_);
        hands_[seat_].bound[color_] = 0;
        if (hands_[seat_].named == color_) hands_[seat_].named = kNoColor;
        ++idle_;
        while (const std::optional<Card> card = draw(seat_, Kind::kDraw)) {
            const Face face = faces_[*card];
            const bool is_legal = face.rank == kWildFour ? four_is_legal : fits(face);
            if (is_legal && may_draw()) check_any_recall();
            if (is_legal && (!may_draw() || comes(Kind::kPlay))) return card;
            raise_bounds(seat_, color_);
            if (is_legal || !rules_.draw_until) break;
        }
        return std::nullopt;
    }

    // Returns whether the mover went out.
    bool check_play(std::optional<Card> drawn) {
        check_any_recall();
        const Event& play = take(Kind::kPlay, seat_);
        const Face face = faces_[play.cards[0]];
        const bool bluffed = face.rank == kWildFour && owed_ == 0 && holds_color(seat_);
        REQUIRE(play.cards[0] == drawn.value_or(play.cards[0]));
        REQUIRE((owed_ > 0 ? answers(face) : jumping_ ? face == top() : fits(face)));
        REQUIRE((!bluffed || habit(seat_, "bluff") > 0));
        REQUIRE((face.is_wild() ? play.color < kColors : play.color == face.color));
        Hand& hand = hands_[seat_];
        REQUIRE(hand.cards.erase(play.cards[0]) == 1);
        for (unsigned color = 0; color < kColors && !drawn; ++color) {
            auto& bound = hand.bound[color];
            if (bound) {
                bound = std::min(*bound - (*bound > 0 && color == face.color ? 1 : 0),
                                 static_cast<unsigned>(hand.cards.size()));
            }
        }
        if (face.rank == kWildFour && owed_ == 0) hand.bound[color_] = 0;
        if (face.is_wild() || (!drawn && hand.named == face.color)) {
            hand.named = face.is_wild() ? play.color : unsigned{kNoColor};
        }
        discards_.push_back(play.cards[0]);
        color_ = play.color;
        ++plays_;
        ++counts_[kMeasures.per_player("plays")][seat_];
        idle_ = 0;
        jumping_ = false;
        owed_ += face.rank == kDrawTwo ? 2 : face.rank == kWildFour ? 4 : 0;
        if (hand.cards.empty()) {
            penalize(after(seat_), owed_);
            return true;
        }
        if (hand.cards.size() == 1 && shows(Kind::kMissedCall, habit(seat_, "miss_call"))) {
            penalize(take(Kind::kMissedCall, seat_).seat, 2);
        }
        if (face.is_number()) {
            check_number_effects();
        } else {
            check_action_effects(bluffed);
        }
        return false;
    }

    void check_number_effects() {
        if (rules_.seven_zero && top().rank == 7) {
            const unsigned other = take(Kind::kSwap, seat_).other;
            unsigned smallest = after(seat_);
            for (unsigned seat = smallest; seat != seat_; seat = after(seat)) {
                if (hands_[seat].cards.size() < hands_[smallest].cards.size()) smallest = seat;
            }
            REQUIRE(
                (player(seat_).config.strategy == "random" ? other != seat_ : other == smallest));
            std::swap(hands_[seat_], hands_.at(other));
        } else if (rules_.seven_zero && top().rank == 0) {
            take(Kind::kRotate);
            const std::vector<Hand> before = hands_;
            for (unsigned seat = 0; seat < players_; ++seat) hands_[after(seat)] = before[seat];
        }
        for (unsigned seat = after(seat_); rules_.jump_in && seat != seat_; seat = after(seat)) {
            if (!holds(seat, [&](Face face) { return face == top(); })) continue;
            seat_ = take(Kind::kJumpIn, seat).seat;
            jumping_ = true;
            return;
        }
        seat_ = after(seat_);
    }

    void check_action_effects(bool bluffed) {
        if (top().rank == kReverse) {
            take(Kind::kReverse);
            reversed_ = !reversed_;
        }
        const unsigned mover = std::exchange(seat_, after(seat_));
        if (owed_ > 0 && rules_.stack != Stacking::kOff &&
            holds(seat_, [&](Face face) { return answers(face); })) {
            REQUIRE(take(Kind::kStack, seat_).number == owed_);
            return;
        }
        if (top().rank == kWildFour && shows(Kind::kChallenge, habit(seat_, "challenge"))) {
            REQUIRE(take(Kind::kChallenge, seat_).number == (bluffed ? 1 : 0));
            if (bluffed) return penalize(mover, std::exchange(owed_, 0));
            owed_ = 6;
        }
        penalize(seat_, std::exchange(owed_, 0));
        if (top().rank != kWild && (top().rank != kReverse || players_ == 2)) {
            take(Kind::kSkip, std::exchange(seat_, after(seat_)));
        }
    }

    const games::Setup& setup_;
    Rules rules_;
    games::Outcome outcome_;
    std::vector<Face> faces_;
    std::vector<Event> events_;
    unsigned players_;
    std::size_t at_ = 0;
    std::vector<Hand> hands_;
    std::set<Card> pile_;
    std::vector<Card> discards_;
    unsigned seat_ = 0;
    unsigned color_ = 0;
    unsigned owed_ = 0;
    unsigned idle_ = 0;
    bool reversed_ = false;
    bool jumping_ = false;
    std::uint32_t turns_ = 0;
    std::uint32_t plays_ = 0;
    std::uint64_t drawn_ = 0;
    SeatCounts counts_{};
};

}  // namespace cardlab::uno
