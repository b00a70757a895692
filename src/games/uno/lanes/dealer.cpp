#include "games/uno/lanes/dealer.hpp"

#include "games/uno/lanes/picking.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno::in_lanes {

Dealer::Dealer(const games::Config& config) : players_(config.seats()) {
    const Rules rules = rules_from(config.rules);
    for (unsigned player = 0; player < players_; ++player) {
        hand_sizes_[player] =
            static_cast<std::uint8_t>(uno::cards_dealt(config.players[player].options, rules));
        cards_dealt_ += hand_sizes_[player];
    }
    // Lanes that are given no round are dealt too, so they need players and luck.
    Rng seeds(0, 0, Stream::kLaneGame);
    for (std::size_t lane = 0; lane < kLanes; ++lane)
        seat_players(lane, games::kAsListed, 0, seeds);
}

void Dealer::seat_players(std::size_t lane, const games::Seating& seating, unsigned first,
                          Rng& seeds) {
    dealt_.deck_rng.seed(lane, seeds);
    for (unsigned slot = 0, seat = first, players = players_; slot < players; ++slot) {
        dealt_.slots.sitter[slot][lane] = static_cast<std::uint8_t>(16 * seating[seat] + seat);
        seat = seat + 1 == players ? 0 : seat + 1;
    }
}

[[gnu::flatten, gnu::noinline]] void Dealer::deal() {
    Slots& slots = dealt_.slots;
    for (auto& digits : dealt_.places) digits.fill(kPile);
    CountedCards pile([](std::size_t plane) { return Bytes(cards_in_plane(plane)); });
    const auto turn_up = [&](Mask where) {
        return pile.member(dealt_.deck_rng.next(where).below(pile.size()));
    };
    for (unsigned slot = 0; slot < players_; ++slot) {
        slots.hand[slot] = slots.sitter[slot] & 15;
        slots.size[slot] = look_up(hand_sizes_, slots.player(slot));
        CardSet hand = pile.cards();
        for (Bytes wanted = slots.size[slot]; any(wanted > 0); wanted -= 1)
            pile.remove(turn_up(wanted > 0), wanted > 0);
        for_each_plane([&](std::size_t plane) { hand[plane] ^= pile.cards()[plane]; });
        set_place(hand, slots.hand[slot]);
    }

    // A +4 goes back into the pile, and another card is turned.
    LaneCard& top = dealt_.top = turn_up(Mask(true));
    put_back_.clear();
    for (Mask is_four = top.is_four(); any(is_four); is_four = is_four & top.is_four()) {
        put_back_.push_back(select(is_four, top.number(), -1));
        const LaneCard next = turn_up(is_four);
        top = {select(is_four, next.plane, top.plane), select(is_four, next.place, top.place)};
    }
    CardSet discards;
    for_each_plane(
        [&](std::size_t plane) { discards[plane] = when(top.plane == plane, top.bit()); });
    set_place(discards, kDiscards);

    // The first card acts on the first seat, and no house rule applies to it.
    dealt_.color = unless(top.is_wild(), top.color());
    dealt_.owed = when(top.plane == kDrawTwo, 2);
    slot_turner(players_)(slots, {top.plane == kSkip, Mask(false), top.plane == kReverse}, false);
}

// Of cards that were in the pile, whose place has every digit.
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
        copy(slots.sitter[slot], table.slots.sitter[slot]);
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
    lanes::for_each_lane(lanes_of(offsets > -1), [&](std::size_t lane) {
        table.deck_rng.copy_lane(lane, dealt_.deck_rng, first + offsets[lane]);
    });
}

[[gnu::noinline]] std::vector<std::uint8_t> Dealer::put_back_in(std::size_t dealt_lane) const {
    std::vector<std::uint8_t> cards;
    for (const Bytes& card : put_back_) {
        if (card[dealt_lane] < kCardNumbers) cards.push_back(card[dealt_lane]);
    }
    return cards;
}

}  // namespace cardlab::uno::in_lanes
