// Inputs are scaled to vary by about 1, which is what the learning rate is set for.
#include "games/uno/expert/features.hpp"

#include <algorithm>

#include "games/uno/smart_scorer.hpp"

namespace cardlab::uno {
namespace {

enum Kind : std::uint8_t {
    kNumberCard,
    kTwoCard,
    kSkipCard,
    kReverseCard,
    kWildCard,
    kFourCard,
    kSwapCard,
    kRotateCard,
    kDrawing,
    kKeeping
};

Kind kind_of(const Choice& choice, const NetworkInputs& position) {
    const unsigned rank = choice.face.rank;
    if (choice.is_draw()) return position.has_drawn ? kKeeping : kDrawing;
    if (position.rules.seven_zero && (rank == 7 || rank == 0))
        return rank == 7 ? kSwapCard : kRotateCard;
    static_assert(kWildFour - kDrawTwo == kFourCard - kTwoCard);
    return static_cast<Kind>(std::max(rank + 1, unsigned{kDrawTwo}) - kDrawTwo);
}

float real(unsigned count) {
    return static_cast<float>(static_cast<int>(count));
}

unsigned whole(float count) {
    return static_cast<unsigned>(static_cast<int>(count));
}

float sum_of(RealByColor values) {
    return (values[0] + values[2]) + (values[1] + values[3]);
}

RealByColor ones_where(CountByColor holds) {
    return __builtin_convertvector(-holds, RealByColor);
}

}  // namespace

Features::Features(const NetworkInputs& position)
    : position_(position),
      per_deck_(1 / position.deck.total),
      wilds_held_(position.hand.of_rank[kWild] + position.hand.of_rank[kWildFour]) {
    const CardCounts& deck = position.deck;
    const CardCounts& hand = position.hand;
    const CardCounts& discards = position.discards;
    const float each = 1 / (deck.total - hand.total - discards.total);
    unseen_.of_color = (deck.of_color - hand.of_color - discards.of_color) * each;
    unseen_.actions = (deck.actions - hand.actions - discards.actions) * each;
    for (unsigned rank = 0; rank < kRanks; ++rank)
        unseen_.of_rank[rank] =
            (deck.of_rank[rank] - hand.of_rank[rank] - discards.of_rank[rank]) * each;
    for (unsigned rank = 0; rank < kWild; ++rank) {
        const float is_held = std::min(hand.of_rank[rank], 1.0F);
        ranks_held_ += is_held;
        ranks_cover_ += is_held * unseen_.of_rank[rank];
    }

    for (unsigned at = 1; at < position.players; ++at) {
        const auto& [size, notes] = position.opponents[at];
        const auto none_of = [&, &most = notes.most_of](unsigned color) {
            return kChanceOfNone[static_cast<unsigned>(most[color])];
        };
        const RealByColor most = __builtin_convertvector(notes.most_of, RealByColor);
        opponents_[at] = {
            real(size), 1 / real(size),
            // Whoever draws holds no wild either.
            std::min(std::min(most[0], most[1]), std::min(most[2], most[3])), most,
            RealByColor{none_of(kRed), none_of(kYellow), none_of(kBlue), none_of(kGreen)} -
                kChanceOfNone[size],
            (4 * most - sum_of(most)) / (sum_of(most) + 1)};
        if (size < position.opponents[smallest_].size) smallest_ = at;
    }
}

void Features::of_turn(InputList& inputs) const {
    const unsigned players = position_.players;
    const CardCounts& hand = position_.hand;
    const Opponent& next = opponents_[1];
    inputs.add_count("players", players <= 4 ? players - 2 : (players + 1) / 2);
    inputs.add_count("hand_size", whole(hand.total) - 1);
    inputs.add_count("next_size", whole(next.size) - 1);
    inputs.add("hand_inverse", 2 / hand.total);
    inputs.add("next_inverse", 2 * next.inverse);
    if (players > 2) {
        float inverses = 0;
        for (unsigned at = 1; at < players; ++at) inverses += opponents_[at].inverse;
        inputs.add("mean_inverse", 2 * inverses / real(players - 1));
        inputs.add_count("smallest_size", position_.opponents[smallest_].size - 1);
    }

    inputs.add("wilds_held", hand.of_rank[kWild]);
    inputs.add("fours_held", hand.of_rank[kWildFour]);
    inputs.add("twos_held", hand.of_rank[kDrawTwo] / 2);
    inputs.add("turners_held", (hand.of_rank[kSkip] + hand.of_rank[kReverse]) / 2);
    inputs.add("discards_recalled", 2 * position_.discards.total * per_deck_);
    const auto surplus = [&](unsigned rank) {
        return 30 * (unseen_.of_rank[rank] - position_.deck.of_rank[rank] * per_deck_);
    };
    inputs.add("wild_surplus", surplus(kWild));
    inputs.add("four_surplus", surplus(kWildFour));
    inputs.add("next_lacks_wild", 1 - next.may_be_wild * next.inverse);
    inputs.add("next_lacks_held", 2 * sum_of(next.lacks * hand.of_color) / hand.total);

    const Rules& rules = position_.rules;
    inputs.add_if("stacks", rules.stack != Stacking::kOff);
    inputs.add_if("stacks_any", rules.stack == Stacking::kAny);
    inputs.add_if("draws_until", rules.draw_until);
    inputs.add_if("seven_zero", rules.seven_zero);
    inputs.add_if("jump_in", rules.jump_in);
    inputs.add_if("may_draw", position_.may_draw);
    inputs.add("owed", real(position_.owed) / 4);
}

void Features::of_choice(const Choice& choice, InputList& inputs) const {
    const CardCounts& deck = position_.deck;
    const CardCounts& hand = position_.hand;
    const auto [color, rank] = choice.face;
    const Kind kind = kind_of(choice, position_);
    const bool is_colored = rank < kWild;
    inputs.add_count("kind", kind);
    inputs.add_if("changes_color", color != position_.color);
    inputs.add("color_surplus", 20 * (unseen_.of_color[color] - deck.of_color[color] * per_deck_));
    inputs.add("action_surplus", 30 * (unseen_.actions[color] - deck.actions[color] * per_deck_));
    inputs.add("rank_surplus", real(is_colored) * (30 * unseen_.of_rank[rank] - 2));

    // A colored card is counted with its color and with its rank.
    const float followers =
        hand.of_color[color] + wilds_held_ + real(is_colored) * (hand.of_rank[rank] - 1);
    const bool can_follow = followers > 1 || choice.is_draw();
    inputs.add_if("can_follow", can_follow);
    if (kind == kSwapCard || kind == kRotateCard) return of_swap(choice, can_follow, inputs);
    inputs.add_if("keeps_turn", position_.players == 2 && skips(choice), can_follow ? 1 : 0);
    of_hand_left(choice, inputs);
    of_opponents(choice, inputs);
}

void Features::of_hand_left(const Choice& choice, InputList& inputs) const {
    const CardCounts& hand = position_.hand;
    const auto [color, rank] = choice.face;
    const float sheds = real(!choice.is_draw());
    const float sheds_colored = real(rank < kWild) * sheds;
    const float sheds_action = real(rank >= kDrawTwo) * sheds_colored;
    const RealByColor left = hand.of_color - ones_where(kEachColor == color) * sheds_colored;
    const RealByColor is_left = ones_where(left > 0);
    inputs.add_count("color_left", whole(left[color]));
    inputs.add("color_share", 2 * left[color] / hand.total);
    inputs.add_if("color_is_longest", sum_of(ones_where(left > left[color])) == 0);
    inputs.add_count("colors_left", whole(sum_of(is_left)));
    inputs.add("colors_cover", 4 * sum_of(is_left * unseen_.of_color) - 2);
    inputs.add("color_actions_left", hand.actions[color] - sheds_action);
    inputs.add("other_actions_left", (sum_of(hand.actions) - hand.actions[color]) / 2);
    inputs.add_count("wilds_left", whole(wilds_held_ - sheds + sheds_colored));

    const float loses_rank = real(hand.of_rank[rank] == 1) * sheds_colored;
    inputs.add_count("rank_left",
                     whole(sheds_colored * (hand.of_rank[rank] - real(choice.copies))));
    inputs.add_if("twin_left", choice.copies > 1);
    inputs.add("ranks_left", (ranks_held_ - loses_rank) / 4);
    inputs.add("ranks_cover", 4 * (ranks_cover_ - loses_rank * unseen_.of_rank[rank]));

    const Stacking stack = position_.rules.stack;
    if (stack == Stacking::kOff || (rank != kDrawTwo && rank != kWildFour)) return;
    const float answers = stack == Stacking::kAny ? hand.of_rank[kDrawTwo] + hand.of_rank[kWildFour]
                                                  : hand.of_rank[rank];
    inputs.add("answer_left", sheds * (answers - 1));
}

void Features::of_swap(const Choice& choice, bool can_follow, InputList& inputs) const {
    const bool rotates = choice.face.rank == 0;
    const Opponent& giver = opponents_[rotates ? position_.players - 1 : smallest_];
    inputs.add_count("received_size", whole(giver.size) - 1);
    inputs.add("received_gain", (position_.hand.total - 1 - giver.size) / 4);
    inputs.add("received_lacks", 2 * giver.lacks[choice.face.color]);
    if (rotates || smallest_ == 1) {
        inputs.add_if("next_receives", true, can_follow ? 1 : 0);
    } else {
        of_opponent(1, kFirst, choice.face, inputs);
    }
}

bool Features::skips(const Choice& choice) const {
    constexpr unsigned kAlways = 1U << kSkip | 1U << kDrawTwo | 1U << kWildFour;
    const unsigned ranks = kAlways | unsigned{position_.players == 2} << kReverse;
    return (ranks >> choice.face.rank & unsigned{!choice.is_draw()}) != 0;
}

void Features::of_opponents(const Choice& choice, InputList& inputs) const {
    const unsigned players = position_.players;
    if (players == 2) return of_opponent(1, skips(choice) ? kSkipped : kFirst, choice.face, inputs);
    const bool turns_round = choice.face.rank == kReverse && !choice.is_draw();
    const auto add = [&](unsigned place, Role role) {
        of_opponent(turns_round ? players - place : place, role, choice.face, inputs);
    };
    const unsigned first = skips(choice) ? 2 : 1;
    if (first == 2) add(1, kSkipped);
    add(first, kFirst);
    if (first + 2 < players) add(first + 1, kSecond);
    if (first + 1 < players) add(players - 1, kLast);
}

void Features::of_opponent(unsigned opponent, Role role, Face top, InputList& inputs) const {
    const Opponent& other = opponents_[opponent];
    const unsigned named = position_.opponents[opponent].notes.named;
    inputs.add("inverse", 2 * other.inverse, role);
    inputs.add_if("one_card", other.size == 1, role);
    inputs.add_if("two_cards", other.size == 2, role);
    inputs.add("lacks", 2 * other.lacks[top.color], role);
    inputs.add("leans", other.leans[top.color], role);
    inputs.add_if("named", named == top.color, role);
    inputs.add_if("named_other", named != top.color && named != kNoColor, role);

    const float legal_cards =
        other.most_of[top.color] * unseen_.of_color[top.color] +
        other.size * 0.75F * real(top.rank < kWild) * unseen_.of_rank[top.rank] +
        other.may_be_wild * (unseen_.of_rank[kWild] + unseen_.of_rank[kWildFour]);
    // Approximates exp(-legal_cards), because builds would round std::exp differently.
    const float stuck = 1 / (1 + legal_cards * (1 + legal_cards));
    inputs.add("stuck", 4 * stuck - 1, role);
    inputs.add("stuck_inverse", 4 * stuck * other.inverse, role);
}

}  // namespace cardlab::uno
