// The state of one round of UNO in each lane.
#pragma once

#include <array>
#include <cstddef>

#include "cardlab/uno/rules.hpp"
#include "games/uno/lanes/cards.hpp"
#include "kernel/lane_rng.hpp"

namespace cardlab::uno::in_lanes {

// Where each card is. A place is a number of 2, 3 or 4 binary digits, and each digit is a set of
// cards. With three digits:
//
//     000 to 101   a hand
//     110          the discards
//     111          the pile
constexpr std::size_t kMaxDigits = 4;
using Places = std::array<std::array<Bytes, kMaxDigits>, kPlanes>;  // at [plane][digit]

constexpr unsigned digits_for(unsigned players) {
    return static_cast<unsigned>(std::bit_width(players + 1));
}

// Returns action.template operator()<the number of digits>().
auto with_digits_for(unsigned players, auto action) {
    const unsigned digits = digits_for(players);
    return digits == 2   ? action.template operator()<2>()
           : digits == 3 ? action.template operator()<3>()
                         : action.template operator()<kMaxDigits>();
}

// The places of the pile and the discards, for any number of digits.
constexpr int kPile = -1;
constexpr int kDiscards = -2;

// One place in each lane, with each of its digits as all bits or none.
template <std::size_t kDigits>
struct Place {
    explicit Place(Bytes number) {
        for_each_below<kDigits>(
            [&](std::size_t at) { lacks_digit[at] = all_bits((number & (1 << at)) == 0); });
    }

    // The pile in the lanes of `where`, and this place in the others.
    Place or_pile(Mask where) const {
        Place place = *this;
        for_each_below<kDigits>(
            [&](std::size_t at) { place.lacks_digit[at] = unless(where, lacks_digit[at]); });
        return place;
    }

    Bytes cards_in(const Places& places, std::size_t plane, Bytes among = 0xff) const {
        Bytes cards = among & cards_in_plane(plane);
        for_each_below<kDigits>(
            [&](std::size_t at) { cards &= places[plane][at] ^ lacks_digit[at]; });
        return cards;
    }

    std::array<Bytes, kDigits> lacks_digit;
};

// Place::cards_in for the discards.
template <std::size_t kDigits>
Bytes discards_in(const Places& places, std::size_t plane) {
    Bytes cards = places[plane][0] ^ -1;
    for_each_below<kDigits - 1>([&](std::size_t at) { cards &= places[plane][at + 1]; });
    return cards & cards_in_plane(plane);
}

// What belongs to one player or one hand, by slot. Slot 0 is always the player to move, and the
// others follow in the order of play, so the slots turn after each move and there is no direction.
using BySlot = std::array<Bytes, kMaxPlayers>;

struct Slots {
    BySlot occupant;  // the player's place in the list, times 16, plus the seat
    // The rest change slots when hands are swapped.
    BySlot hand;  // the hand's place, which is the number of the seat that it was dealt to
    BySlot size;
    // The notes, which notes.hpp keeps.
    BySlot named;                           // the color last named with the hand, or 0
    std::array<BySlot, kColors> ruled_out;  // how many of its cards are known not to be of a color

    Bytes player(std::size_t slot) const { return lanes::shift_right<4>(occupant[slot]); }
    std::uint8_t player(std::size_t slot, std::size_t lane) const {
        return occupant[slot][lane] / 16;
    }
    unsigned seat(std::size_t slot, std::size_t lane) const { return occupant[slot][lane] % 16; }

    void for_each_of_hand(bool with_notes, auto action) {
        action(hand);
        action(size);
        if (!with_notes) return;
        action(named);
        for (BySlot& field : ruled_out) action(field);
    }
};

// A stored boolean per lane, as all bits or none, so that single lanes can be read and written.
struct Flag : Bytes {
    Flag& operator=(Mask mask) {
        Bytes::operator=(all_bits(mask));
        return *this;
    }
    Mask is_set() const { return *this < 0; }
    void set(std::size_t lane, bool value) { (*this)[lane] = value ? 0xff : 0; }
};

// The clock counts the turns of an epoch from -128, so that it fits a byte.
constexpr int kClockStart = -128;

struct Table {
    Places places;
    Slots slots;
    LaneCard top;
    Bytes color;  // 0 while the color of a first wild is still to be named

    // How far the mover has got.
    Bytes owed;        // penalty cards still to draw
    Flag may_stack;    // may pass the penalty on instead, by answering with a +2 or +4
    Flag jumps_in;     // has taken the turn to play the top card's twin
    Flag has_drawn;    // is in the middle of a turn
    Flag someone_out;  // the round ends as soon as the last penalty is paid
    Flag stopped;      // the lane is idle, or its round or its epoch has ended

    Bytes clock;      // the turn in progress, or else the last
    Bytes last_turn;  // of this epoch, by the clock
    Bytes passes;     // turns of this epoch in which no card was played

    // The deck's generator moves on only when a card is drawn, so duplicate games draw the same.
    lanes::LaneRng deck_rng;
    lanes::LaneRng play_rng;
    lanes::LaneRng memory_rng;  // for lifetimes

    // Accessors for a single lane.
    void start_epoch(std::size_t lane, unsigned turns) {
        clock[lane] = static_cast<std::uint8_t>(kClockStart);
        last_turn[lane] = static_cast<std::uint8_t>(kClockStart + turns);
        passes[lane] = 0;
        stopped.set(lane, false);
    }
    unsigned turns_in_epoch(std::size_t lane) const {
        return static_cast<std::uint8_t>(clock[lane] - kClockStart);
    }
    std::uint8_t cards_at(int place, unsigned digits, std::size_t plane, std::size_t lane) const {
        unsigned cards = cards_in_plane(plane);
        for (unsigned at = 0; at < digits; ++at)
            cards &= places[plane][at][lane] ^ ((place >> at & 1) - 1);
        return static_cast<std::uint8_t>(cards);
    }
};

}  // namespace cardlab::uno::in_lanes
