#include "games/uno/lanes/dealer.hpp"

#include "games/begin_game.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno::in_lanes {

Dealer::Dealer(const games::Config& config, bool seeds_play_rng, bool seeds_memory_rng)
    : config_(config),
      seeds_play_rng_(seeds_play_rng),
      seeds_memory_rng_(seeds_memory_rng),
      players_(config.seats()) {
    const Rules rules = rules_from(config.rules);
    for (unsigned player = 0; player < players_; ++player) {
        hand_sizes_[player] =
            static_cast<std::uint8_t>(uno::cards_dealt(config.players[player].options, rules));
        cards_dealt_ += hand_sizes_[player];
    }
}

void Dealer::prepare(std::size_t lane, std::uint64_t game, std::uint32_t round, unsigned turns) {
    dealt_.start_epoch(lane, turns);
    const std::uint64_t deal = games::deal_of(config_, game);
    indexes_.set(lane, deal, round);
    first_seat_[lane] = static_cast<std::uint8_t>(round == 0 ? 0 : round % players_);
    if (config_.seating == games::SeatingRule::kRotate)
        seats_moved_[lane] = static_cast<std::uint8_t>(game - deal * players_);
}

// Seats the players as games::draw_seating does for one game. Slot 0 gets the seat to the dealer's
// left.
void Dealer::seat_players() {
    BySlot order;
    for (unsigned place = 0; place < players_; ++place) order[place] = place;
    if (config_.seating != games::SeatingRule::kFixed) {
        lanes::LaneRng rng;
        rng.restart(config_.playing_seed(), indexes_.of_first_rounds(), Stream::kLaneSeating);
        for (unsigned last = players_ - 1; last > 0; --last) {
            const Bytes swapped = rng.next_in_most(Mask(true)).below(last + 1);
            const Bytes player = order[last];
            for (unsigned place = 0; place < last; ++place) {
                order[last] = select(swapped == place, order[place], order[last]);
                order[place] = select(swapped == place, player, order[place]);
            }
        }
    }
    const auto wrapped = [&](Bytes seat) { return seat - unless(seat < players_, players_); };
    for (unsigned slot = 0; slot < players_; ++slot) {
        const Bytes seat = wrapped(first_seat_ + slot);
        const Bytes place_in_order = wrapped(seat + players_ - seats_moved_);
        Bytes player = 0;
        for (unsigned place = 0; place < players_; ++place)
            player |= when(place_in_order == place, order[place]);
        dealt_.slots.occupant[slot] = lanes::shift_left<4>(player) | seat;
    }
}

[[gnu::flatten, gnu::noinline]] void Dealer::deal() {
    dealt_.deck_rng.restart(config_.playing_seed(), indexes_, Stream::kLaneDeck);
    if (seeds_play_rng_)
        dealt_.play_rng.restart(config_.playing_seed(), indexes_, Stream::kLanePlay);
    if (seeds_memory_rng_)
        dealt_.memory_rng.restart(config_.playing_seed(), indexes_, Stream::kLaneMemory);
    seat_players();
    Slots& slots = dealt_.slots;
    for (auto& digits : dealt_.places) digits.fill(kPile);
    pile_.refill();
    Bytes in_pile = kDeckSize;
    const auto draw_rank = [&](Mask where) {
        return dealt_.deck_rng.next_in_most(where).below(in_pile);
    };
    const auto turn_up = [&](Mask where) { return pile_.member(draw_rank(where)); };
    for (unsigned slot = 0; slot < players_; ++slot) {
        slots.hand[slot] = slots.occupant[slot] & 15;
        slots.size[slot] = look_up(hand_sizes_, slots.player(slot));
        CardSet hand;
        for_each_plane([&](std::size_t plane) { hand[plane] = 0; });
        for (Bytes wanted = slots.size[slot]; any(wanted > 0); wanted -= 1) {
            const Bytes rank = draw_rank(wanted > 0);
            const LaneCard card = pile_.member(rank);
            const Bytes bit = when(wanted > 0, card.bit());
            for_each_plane([&](std::size_t plane) {
                hand[plane] = plus_where(card.plane == plane, hand[plane], bit);
            });
            pile_.remove(rank, wanted > 0);
            in_pile = minus_one(wanted > 0, in_pile);
        }
        set_place(hand, slots.hand[slot]);
    }

    // A +4 goes back into the pile, and another card is turned.
    LaneCard& top = dealt_.top = turn_up(Mask(true));
    put_back_.clear();
    for (Mask is_four = top.is_four(); any(is_four); is_four = is_four & top.is_four()) {
        put_back_.push_back(select(is_four, top.number(), -1));
        top = select(is_four, turn_up(is_four), top);
    }
    CardSet discards;
    for_each_plane(
        [&](std::size_t plane) { discards[plane] = when(top.plane == plane, top.bit()); });
    set_place(discards, kDiscards);

    // The first card acts on the first seat, and no house rule applies to it.
    dealt_.color = unless(top.is_wild(), top.color());
    dealt_.owed = when(top.plane == kDrawTwo, 2);
    slot_rotator(players_)(slots, {top.plane == kSkip, Mask(false), top.plane == kReverse}, false);
}

// Moves cards to `place`. The cards must be in the pile, whose place has every digit set.
void Dealer::set_place(const CardSet& cards, Bytes place) {
    for (unsigned digit = 0; digit < digits_; ++digit) {
        const Mask lacks_digit = (place & (1U << digit)) == 0;
        for_each_plane([&](std::size_t plane) {
            dealt_.places[plane][digit] ^= when(lacks_digit, cards[plane]);
        });
    }
}

[[gnu::flatten]] void Dealer::hand_out(std::size_t first, const Bytes& offsets, bool with_notes,
                                       Table& table) const {
    const auto copy = [first, offset = offsets](const Bytes& from, Bytes& to) {
        to = select(offset < 0, to, look_up(lanes::sixteen_lanes(from, first), offset));
    };
    for (unsigned digit = 0, digits = digits_; digit < digits; ++digit)
        for_each_plane([&](std::size_t plane) {
            copy(dealt_.places[plane][digit], table.places[plane][digit]);
        });
    const Slots& slots = dealt_.slots;
    for (unsigned slot = 0, players = players_; slot < players; ++slot) {
        copy(slots.occupant[slot], table.slots.occupant[slot]);
        copy(slots.hand[slot], table.slots.hand[slot]);
        copy(slots.size[slot], table.slots.size[slot]);
        if (!with_notes) continue;
        copy(slots.named[slot], table.slots.named[slot]);
        for_each_color([&](std::size_t color) {
            copy(slots.ruled_out[color][slot], table.slots.ruled_out[color][slot]);
        });
    }
    copy(dealt_.top.plane, table.top.plane);
    copy(dealt_.top.place, table.top.place);
    copy(dealt_.color, table.color);
    copy(dealt_.owed, table.owed);
    copy(dealt_.may_stack, table.may_stack);
    copy(dealt_.jumps_in, table.jumps_in);
    copy(dealt_.someone_out, table.someone_out);
    copy(dealt_.stopped, table.stopped);
    copy(dealt_.clock, table.clock);
    copy(dealt_.last_turn, table.last_turn);
    copy(dealt_.passes, table.passes);
}

void Dealer::hand_out_generators(std::size_t dealt_lane, Table& table, std::size_t lane) const {
    table.deck_rng.copy_lane(lane, dealt_.deck_rng, dealt_lane);
    if (seeds_play_rng_) table.play_rng.copy_lane(lane, dealt_.play_rng, dealt_lane);
    if (seeds_memory_rng_) table.memory_rng.copy_lane(lane, dealt_.memory_rng, dealt_lane);
}

[[gnu::noinline]] std::vector<std::uint8_t> Dealer::put_back_in(std::size_t dealt_lane) const {
    std::vector<std::uint8_t> cards;
    for (const Bytes& card : put_back_) {
        if (card[dealt_lane] < kCardNumbers) cards.push_back(card[dealt_lane]);
    }
    return cards;
}

}  // namespace cardlab::uno::in_lanes
