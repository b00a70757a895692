// What the mover may do in a step.
#pragma once

#include "games/uno/lanes/table.hpp"

namespace cardlab::uno::in_lanes {

// Some cards of the mover's hand: those of a color, some of one rank, and some wilds.
struct Selection {
    Bytes color;    // or 0
    Bytes rank;     // a colored plane, or any other number for none
    Bytes of_rank;  // which of that plane's cards
    Bytes wilds;    // which of the wild plane's cards

    void replace(Mask where, const Selection& other) {
        color = select(where, other.color, color);
        rank = select(where, other.rank, rank);
        of_rank = select(where, other.of_rank, of_rank);
        wilds = select(where, other.wilds, wilds);
    }
};

struct Options {
    // The legal cards. `of_rank` and `wilds` have only cards that the mover holds, and none of
    // `color`.
    Selection legal;
    Mask holds_color;  // a legal card of the color

    // In a lane that is playing, at most one of these is true.
    Mask names_first_color;
    Mask pays;      // draws one card of a penalty
    Mask plays;     // has a legal card
    Mask is_stuck;  // has none, and draws
    Mask is_out_of_time;

    Mask wants_card;  // pays or is stuck
};

template <std::size_t kDigits>
CardSet movers_hand(const Table& table) {
    const Place<kDigits> own(table.slots.hand[0]);
    CardSet hand;
    for_each_plane([&](std::size_t plane) { hand[plane] = own.cards_in(table.places, plane); });
    return hand;
}

// The usual turn allows the color, the rank and a wild, or a +4 from a hand that lacks the color.
inline Options find_options(const Table& table, const CardSet& hand, const Rules& rules) {
    Options options;
    Selection legal = {table.color, table.top.plane, 0xff, 0xff};
    const Mask playing = !table.stopped.is_set();
    const Mask may_stack = table.may_stack.is_set();
    if (rules.stack != Stacking::kOff) {
        const Mask either(rules.stack == Stacking::kAny);
        const Mask on_four = table.top.is_wild();
        legal.replace(may_stack,
                      {0, kDrawTwo, all_bits(either | !on_four), when(either | on_four, kFours)});
    }
    if (rules.jump_in) {
        legal.replace(table.jumps_in.is_set(), {0, table.top.plane, table.top.color(), 0});
    }

    Bytes colors_held = 0;
    for_each_colored_plane([&](std::size_t plane) { colors_held |= hand[plane]; });
    const Bytes held_of_rank = cards_of_rank(hand, legal.rank);
    const Bytes of_color = colors_held & legal.color;
    options.holds_color = of_color != 0;
    legal.of_rank = without(legal.of_rank & held_of_rank, legal.color);
    legal.wilds &= hand[kWildPlane];
    const Mask cannot_play = (of_color | legal.of_rank | legal.wilds) == 0;
    legal.wilds = without(legal.wilds, when(options.holds_color, kFours));
    options.legal = legal;

    // `cannot_play` is the last value to be ready, so each mask takes it in last.
    options.names_first_color = playing & (table.color == 0);
    const Mask owes = playing & (table.owed > 0);
    const Mask must_pay = without(owes, may_stack);
    const Mask has_no_time = without(table.clock == table.last_turn, table.has_drawn.is_set());
    const Mask has_turn = without(playing, options.names_first_color | must_pay);
    const Mask may_play = without(has_turn, has_no_time);
    options.wants_card = must_pay | (cannot_play & (owes | may_play));
    options.pays = options.wants_card & owes;
    options.is_stuck = without(options.wants_card, owes);
    options.plays = without(may_play, cannot_play);
    options.is_out_of_time = without(has_turn & has_no_time, options.pays);
    return options;
}

// The color-first strategy: the current color, or else the rank, or else a wild, or else a +4.
inline Selection color_first(const Options& options) {
    const Selection& legal = options.legal;
    const Bytes plain_wilds = legal.wilds & kPlainWilds;
    return {legal.color, legal.rank, unless(options.holds_color, legal.of_rank),
            when(without(legal.of_rank == 0, options.holds_color),
                 select(plain_wilds == 0, legal.wilds, plain_wilds))};
}

}  // namespace cardlab::uno::in_lanes
