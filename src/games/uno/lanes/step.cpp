#include "games/uno/lanes/step.hpp"

#include <bit>
#include <utility>

#include "games/uno/lanes/notes.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno::in_lanes {

Stepper::Stepper(const games::Setup& setup, Table& table, Memories& memories)
    : table_(table),
      memories_(memories),
      rules_(rules_from(setup.config.rules)),
      seats_(setup.config.seats()),
      has_duplicates_(setup.config.seating == games::SeatingRule::kRotate),
      players_(setup) {}

std::uint64_t Stepper::run(std::uint64_t busy, const StepWatcher& watcher) {
    const bool is_official = !has_house_rules(rules_);
    return with_digits_for(seats_, [&]<std::size_t kDigits>() {
        return is_official ? run_with<kDigits, true>(busy, watcher)
                           : run_with<kDigits, false>(busy, watcher);
    });
}

template <std::size_t kDigits, bool kIsOfficial>
std::uint64_t Stepper::run_with(std::uint64_t busy, const StepWatcher& watcher) {
    // With constant rules, the compiler leaves out every house rule.
    static constexpr Rules kOfficial;
    const Rules& rules = kIsOfficial ? kOfficial : rules_;
    // Scoring costs as much as five steps, so it waits until most games need it, and a refill waits
    // for several lanes too, the more so if no scoring adds to the cost of an idle lane. A game
    // that waits draws no random number, so it is not changed.
    const int enough_waiting = (3 * std::popcount(busy) + 3) / 4;
    const int enough_stopped = 1 + (std::popcount(busy) - 1) / (players_.any_smart() ? 16 : 8);
    while (true) {
        const Move move = choose_move<kDigits>(rules, enough_waiting);
        if (watcher.on_move) [[unlikely]]
            show<kDigits>(move, watcher);
        table_.clock = plus_one(move.begins_turn, table_.clock);
        if (memories_.fade()) memories_.sight_facts(table_, move);
        const Bytes hand = table_.slots.hand[0];
        record_move(move);
        // The next step needs its mover before it needs the cards, so the card moves last.
        pass_turn<kDigits>(rules, move, watcher);
        move_card<kDigits>(move, hand);
        const std::uint64_t stopped = busy & lanes_of(table_.stopped.is_set());
        if (std::popcount(stopped) >= enough_stopped) return stopped;
    }
}

// A step keeps its options in registers, so `show` and `score_choices` recompute them.
template <std::size_t kDigits>
void Stepper::show(Move move, const StepWatcher& watcher) {
    const CardSet hand = movers_hand<kDigits>(table_);
    watcher.on_move(
        {table_, hand, find_options(table_, hand, rules_), move, recalled_, players_.shortlist()});
}

template <std::size_t kDigits>
Choice Stepper::score_choices(Mask waiting) {
    const CardSet hand = movers_hand<kDigits>(table_);
    const Options options = find_options(table_, hand, rules_);
    const Mask begins_turn = without(options.plays, table_.has_drawn.is_set());
    memories_.recall(table_, waiting, plus_one(begins_turn, table_.clock), recalled_);
    const LaneCard top = table_.top;
    const Bytes top_bit = top.bit();
    for_each_plane([&](std::size_t plane) {
        Bytes& cards = recalled_.discards[plane];
        cards = (cards & discards_in<kDigits>(table_.places, plane)) |
                when(top.plane == plane, top_bit);
    });
    return players_.choose_by_score(table_, hand, options, waiting, recalled_, memories_.wanted());
}

template <std::size_t kDigits>
Move Stepper::choose_move(const Rules& rules, int enough_waiting) {
    const Options options = find_options(table_, movers_hand<kDigits>(table_), rules);
    Move move;
    move.pays = options.pays;
    move.is_stuck = options.is_stuck;
    move.is_out_of_time = options.is_out_of_time;
    const Mask wants_card = options.wants_card;

    // Each lane picks one card, from the pile or from its hand. A last plane has the hand's cards
    // of the top rank in other colors.
    const Bytes mover = table_.slots.player(0);
    const Selection from_hand = players_.candidates(mover, options);
    const Place<kDigits> source = Place<kDigits>(table_.slots.hand[0]).or_pile(wants_card);
    const Places& places = lanes::reloaded(table_.places);
    const Bytes colors = select(wants_card, 0xff, from_hand.color);
    const Bytes wilds = select(wants_card, 0xff, from_hand.wilds);
    const auto candidates_in = [&](std::size_t plane) {
        if (plane == kPlanes) return unless(wants_card, from_hand.of_rank);
        return source.cards_in(places, plane, plane == kWildPlane ? wilds : colors);
    };
    CountedCards candidates;
    candidates.assign(candidates_in);
    move.reshuffled = 0;
    if (const Mask is_empty = wants_card & (candidates.size() == 0); any(is_empty)) [[unlikely]] {
        move.reshuffled = reshuffle<kDigits>(is_empty);
        candidates.assign(candidates_in);
    }
    move.draws = wants_card & (candidates.size() > 0);

    const Mask is_smart = players_.is_smart(mover);
    const Mask has_choice = (candidates.size() > 1) | (from_hand.wilds != 0);
    Choice choice = pick_by_chance(candidates, wants_card,
                                   without(options.plays | options.names_first_color, is_smart),
                                   options.names_first_color);
    choice.card.plane = select(choice.card.plane == kPlanes, from_hand.rank, choice.card.plane);

    Mask waits = is_smart & (options.names_first_color | (options.plays & has_choice));
    move.was_scored = Mask(false);
    if (std::popcount(lanes_of(waits)) >= enough_waiting) [[unlikely]] {
        const Choice scored = score_choices<kDigits>(waits);
        choice = {select(waits, scored.card, choice.card),
                  select(waits, scored.color, choice.color)};
        move.was_scored = std::exchange(waits, Mask(false));
    }
    move.card = choice.card;
    const Mask plays_from_hand = without(options.plays, waits);
    const Mask names_first_color = without(options.names_first_color, waits);
    move.begins_turn = without(plays_from_hand | move.is_stuck, table_.has_drawn.is_set());

    // A drawn card that fits is played at once, but a wild only in the next step, with its color.
    const Mask is_wild = move.card.is_wild();
    const Mask draws_to_play = move.is_stuck & move.draws;
    const Mask fits = (move.card.plane == table_.top.plane) | (move.card.color() == table_.color);
    move.plays = plays_from_hand | without(draws_to_play & fits, is_wild);
    move.names = names_first_color | (plays_from_hand & is_wild);
    move.color = select(move.names, choice.color, move.card.color());
    const Mask goes_on = draws_to_play & (is_wild | fits | Mask(rules.draw_until));
    move.passes = without(move.is_stuck, goes_on);
    return move;
}

// Picks a card from the pile where a lane `draws`, and a random card and color where its player
// `picks`. One random number gives both the card and the color. Any other lane gets its first
// candidate.
Choice Stepper::pick_by_chance(CountedCards& candidates, Mask draws, Mask picks, Mask only_color) {
    Bytes rank;
    Bytes color = 0;
    if (players_.any_not_smart()) {
        const Bytes with_colors = lanes::shift_left<2>(select(only_color, 1, candidates.size()));
        const Bytes drawn = random_fractions(draws, picks)
                                .below(select(picks, with_colors, when(draws, candidates.size())));
        rank = select(picks, lanes::shift_right<2>(drawn), drawn);
        color = bits_of_color(drawn & 3);
    } else {
        rank = table_.deck_rng.next(draws).below(when(draws, candidates.size()));
    }
    return {candidates.narrow_to_member(rank), color};
}

// Only duplicate deals need separate random streams for the deck and the players.
lanes::Fractions Stepper::random_fractions(Mask draws, Mask picks) {
    // A round that is over has no more use for its numbers, so its lane need not stand still.
    if (!has_duplicates_)
        return table_.deck_rng.next_in_most(draws | picks | table_.someone_out.is_set());
    return select(draws, table_.deck_rng.next(draws), table_.play_rng.next(picks));
}

// The discards but the top one become the pile. Returns their number.
template <std::size_t kDigits>
Bytes Stepper::reshuffle(Mask where) {
    Bytes moved = 0;
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
        const Bytes cards = when(where, without(discards_in<kDigits>(table_.places, plane),
                                                when(table_.top.plane == plane, table_.top.bit())));
        table_.places[plane][0] |= cards;
        moved += count(cards);
    }
    return moved;
}

// Everything that a move changes, apart from the card's place and whose turn it is.
void Stepper::record_move(const Move& move) {
    Slots& slots = table_.slots;
    slots.size[0] = plus_one(move.draws, minus_one(move.plays, slots.size[0]));
    if (memories_.wanted()) take_notes(table_, move);

    table_.top = select(move.plays, move.card, table_.top);
    table_.color = select(move.plays | move.names, move.color, table_.color);
    table_.has_drawn = without(table_.has_drawn.is_set() | move.is_stuck, move.plays | move.passes);
    table_.passes = plus_one(move.passes, table_.passes);
}

// Takes the card from the pile or the hand, and puts it in the hand or on the discards.
template <std::size_t kDigits>
void Stepper::move_card(const Move& move, Bytes hand) {
    const Place<kDigits> own(hand);
    const Bytes bit = move.card.bit();
    std::array<Bytes, kDigits> change;
    for_each_below<kDigits>([&](std::size_t digit) {
        // The pile lacks no digit, and the discards lack only the first.
        const Bytes old_lacks = unless(move.draws, own.lacks_digit[digit]);
        const Bytes new_lacks = select(move.plays, digit == 0 ? 0xff : 0, own.lacks_digit[digit]);
        change[digit] = (old_lacks & bit) - (new_lacks & bit);
    });
    Places& places = lanes::reloaded(table_.places);
    for_each_plane([&](std::size_t plane) {
        for_each_below<kDigits>([&](std::size_t digit) {
            places[plane][digit] =
                plus_where(move.card.plane == plane, places[plane][digit], change[digit]);
        });
    });
}

// A +2 or a +4 hands the turn to its victim, who loses it once the penalty is paid.
template <std::size_t kDigits>
void Stepper::pass_turn(const Rules& rules, const Move& move, const StepWatcher& watcher) {
    const auto lays = [&](unsigned rank) { return move.plays & (move.card.plane == rank); };
    const Bytes penalty = when(lays(kDrawTwo), 2) | when(move.plays & move.card.is_four(), 4);
    const Mask goes_out = move.plays & (table_.slots.size[0] == 0);
    const Mask plays_on = without(move.plays, goes_out);
    table_.owed = minus_one(move.pays, table_.owed) + penalty;
    table_.someone_out = table_.someone_out.is_set() | goes_out;
    table_.stopped = table_.stopped.is_set() | move.is_out_of_time |
                     (table_.someone_out.is_set() & (table_.owed == 0));
    if (rules.stack != Stacking::kOff)
        table_.may_stack =
            without(table_.may_stack.is_set(), move.pays | move.plays) | (plays_on & (penalty > 0));

    // With two players, and so two digits, a reverse is a skip.
    const Mask back = kDigits > 2 ? lays(kReverse) : Mask(false);
    const Mask skips = without(lays(kSkip) | lays(kReverse), back);
    const Mask moves_on = move.plays | move.passes | (move.pays & (table_.owed == 0));
    SlotRotation slot_rotation = {without(moves_on, skips | back), skips, back};
    if (!rules.seven_zero && !rules.jump_in)
        return kDigits == 2 ? rotate_slots<2>(table_.slots, slot_rotation, memories_.wanted())
                            : rotate_slots_(table_.slots, slot_rotation, memories_.wanted());

    Bytes partner = 0;
    Mask passes_on(false);
    if (rules.seven_zero) {
        partner = choose_partner(plays_on & lays(7));
        passes_on = plays_on & lays(0);
        move_hands(table_.slots, seats_, partner, passes_on, memories_.wanted());
    }
    Bytes jumper =
        rules.jump_in ? find_jumper<kDigits>(plays_on & (move.card.plane < kDrawTwo)) : 0;
    table_.jumps_in = without(table_.jumps_in.is_set(), move.plays) | (jumper > 0);
    if (watcher.on_effects) [[unlikely]]
        watcher.on_effects({table_, Bytes(partner), Mask(passes_on), Bytes(jumper)});
    slot_rotation.by_one = without(slot_rotation.by_one, jumper > 1);
    slot_rotation.by_two = slot_rotation.by_two | (jumper > 1);
    while (true) {
        rotate_slots_(table_.slots, slot_rotation, memories_.wanted());
        jumper -= 2;
        if (!any(jumper > 0)) return;
        slot_rotation = {jumper == 1, jumper > 1, Mask(false)};
    }
}

Bytes Stepper::choose_partner(Mask on_seven) {
    const Bytes smallest = smallest_hand(table_.slots, seats_).slot;
    const Mask by_chance = on_seven & players_.swaps_by_chance(table_.slots.player(0));
    if (!any(by_chance)) return when(on_seven, smallest);
    return when(on_seven,
                select(by_chance, table_.play_rng.next(by_chance).below(seats_ - 1) + 1, smallest));
}

// The slot of the opponent who holds the twin of the top card, or 0.
template <std::size_t kDigits>
Bytes Stepper::find_jumper(Mask on_number) const {
    const Bytes twin = bit_at(table_.top.place ^ 1);
    Bytes place = 0;
    for_each_below<kDigits>([&](std::size_t digit) {
        const Bytes cards = lanes::element_at<kDrawTwo>(
            table_.top.plane, [&](std::size_t plane) { return table_.places[plane][digit]; });
        place |= unless((cards & twin) == 0, 1 << digit);
    });
    Bytes jumper = 0;
    for (unsigned slot = 1; slot < seats_; ++slot)
        jumper |= when(table_.slots.hand[slot] == place, slot);
    return when(on_number & (table_.top.plane > 0), jumper);
}

}  // namespace cardlab::uno::in_lanes
