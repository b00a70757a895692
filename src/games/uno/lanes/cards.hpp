// How the lanes number the 108 cards. A set of cards is 14 planes of a byte each: one for each
// colored rank, and one for the wilds. A card's number is 8 x its plane + its bit.
//
//     bit                 7  6    5  4    3  2    1  0
//     planes 0 to 12      green   blue    yellow  red      two copies; of a 0, only the even bit
//     plane 13            +4  +4  +4  +4  wild wild wild wild
//
// A color is given as its two bits, so that the cards of a color are one AND.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cards/deck.hpp"
#include "kernel/lane_sets.hpp"

namespace cardlab::uno::in_lanes {

using lanes::Bytes;
using lanes::kLanes;
using lanes::Mask;
using lanes::select;

constexpr unsigned kPlanes = 14;
constexpr unsigned kWildPlane = kWild;
constexpr unsigned kPlainWilds = 0x0f;
constexpr unsigned kFours = 0xf0;
constexpr unsigned kDeckSize = 108;
constexpr unsigned kCardNumbers = 8 * kPlanes;

using CardSet = std::array<Bytes, kPlanes>;

// The bits of a plane that are cards.
constexpr unsigned cards_in_plane(std::size_t plane) {
    return plane == 0 ? 0x55 : 0xff;
}

constexpr bool is_card(unsigned number) {
    return (cards_in_plane(number / 8) >> number % 8 & 1) != 0;
}

constexpr Face face_of_card(unsigned number) {
    if (number / 8 == kWildPlane) return {kNoColor, number % 8 < 4 ? kWild : kWildFour};
    return {static_cast<std::uint8_t>(number % 8 / 2), static_cast<std::uint8_t>(number / 8)};
}

// The deck's card for each of the lanes' numbers. Empty unless the deck has the 108 usual cards.
std::vector<Card> deck_cards_of(const Deck& deck);

constexpr unsigned bits_of_color(unsigned color) {
    return 3U << 2 * color;
}

// A color's two bits, or 0 for kNoColor.
inline Bytes bits_of_color(Bytes color) {
    static constexpr lanes::Table kBits =
        lanes::tabulate([](unsigned each) { return bits_of_color(each); });
    return look_up(kBits, color);
}

// The inverse of bits_of_color: kNoColor for 0.
constexpr unsigned color_with_bits(std::uint8_t bits) {
    return static_cast<unsigned>(std::countr_zero(bits)) / 2;
}

// The for_each loops are unrolled, so the action's plane or color is a compile-time constant.
template <std::size_t kCount>
void for_each_below(auto action) {
#pragma GCC unroll 16
    for (std::size_t at = 0; at < kCount; ++at) action(at);
}
void for_each_plane(auto action) {
    for_each_below<kPlanes>(action);
}
void for_each_colored_plane(auto action) {
    for_each_below<kWildPlane>(action);
}
void for_each_color(auto action) {
    for_each_below<kColors>(action);
}

// A set's cards of one colored rank in each lane. The rank kWildPlane has none.
inline Bytes cards_of_rank(const CardSet& set, Bytes rank) {
    return lanes::element_at<kPlanes>(
        rank, [&](std::size_t plane) { return plane == kWildPlane ? Bytes(0) : set[plane]; });
}

// One card in each lane.
struct LaneCard {
    Bytes plane;
    Bytes place;  // in the plane, from 0 to 7

    Bytes bit() const { return bit_at(place); }
    Bytes number() const { return lanes::shift_left<3>(plane) | place; }
    unsigned number_in(std::size_t lane) const { return 8U * plane[lane] + place[lane]; }
    Mask is_wild() const { return plane == kWildPlane; }
    Mask is_four() const { return is_wild() & (place > 3); }
    // The color's two bits. The card must not be wild.
    Bytes color() const { return bits_of_color(lanes::shift_right<1>(place)); }
};

inline LaneCard select(Mask mask, const LaneCard& yes, const LaneCard& no) {
    return {select(mask, yes.plane, no.plane), select(mask, yes.place, no.place)};
}

}  // namespace cardlab::uno::in_lanes
