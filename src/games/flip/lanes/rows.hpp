// How the lanes number cards. There is no board: a label that some player holds in memory has a
// row, and all other labels are alike, so they are only counted. A row has two sides, one for each
// card of its label, and rows come in groups of eight.
//
//     bit of a card's number    6 5 4   3      2 1 0
//                               group   side   row in the group
//
// The number -1 is no card.
#pragma once

#include <array>
#include <cstddef>

#include "kernel/bits.hpp"
#include "kernel/block_rng.hpp"
#include "kernel/lane_sets.hpp"

namespace cardlab::flip::in_lanes {

using lanes::block_of;
using lanes::BlockBytes;
using lanes::Bytes;
using lanes::for_each_part;
using lanes::kBlockLanes;
using lanes::Mask;

constexpr unsigned kMaxPlayers = 8;
constexpr unsigned kRowsPerGroup = 8;
constexpr unsigned kCardsPerGroup = 2 * kRowsPerGroup;
constexpr unsigned kMaxGroups = 8;
constexpr unsigned kMaxPairs = kRowsPerGroup * kMaxGroups;
constexpr unsigned kSideBit = 8;
constexpr int kNoCard = -1;

// A bit for each row, in a byte for each group.
using RowSet = std::array<BlockBytes, kMaxGroups>;
// For each group, the rows of side 0 and those of side 1.
using CardSet = std::array<std::array<BlockBytes, 2>, kMaxGroups>;

// The rows that any player holds. Only the first groups are in use, and in them every lane has two
// rows free, or else a row for each label that is left.
struct Rows {
    RowSet held;
    BlockBytes count;
    unsigned groups;
};

// The cards turned in one turn. After a match the second is no card, and once a game is over so is
// the first.
struct TurnedCards {
    BlockBytes first;
    BlockBytes second;

    Mask missed(std::size_t part) const { return second[part] > kNoCard; }
    Mask matched(std::size_t part) const { return without(second[part], first[part]) < 0; }

    // The same cards after a miss, and none after a match.
    TurnedCards turned_back() const {
        return {
            block_of([&](std::size_t part) { return first[part] | all_bits(second[part] < 0); }),
            block_of([&](std::size_t part) { return second[part]; })};
    }
};

// The action is given a group's index, and the number of its first card. There is at least one
// group.
void for_each_group(unsigned groups, auto action) {
    std::size_t group = 0;
    Bytes first_card = 0;
    do {
        action(group, first_card);
        first_card += kCardsPerGroup;
    } while (++group < groups);
}

inline Bytes card_number(Bytes group, Bytes side_bit, Bytes row_in_group) {
    return lanes::shift_left<4>(group) | side_bit | row_in_group;
}

// One lane's cards as a bit set, indexed by card number.
inline Bits<2> cards_in(const CardSet& set, unsigned groups, std::size_t lane) {
    Bits<2> cards;
    for (unsigned group = 0; group < groups; ++group) {
        const std::uint64_t sides = set[group][0].lane(lane) | set[group][1].lane(lane) << kSideBit;
        cards.words[group / 4] |= sides << 16 * (group % 4);
    }
    return cards;
}

// One card in each lane of a part, ready to be added to a set or looked for in one.
struct CardBits {
    explicit CardBits(Bytes card) : group(card & 0xf0) {
        static constexpr lanes::Table kOnSide0 =
            lanes::tabulate([](unsigned at) { return 1U << at; });
        static constexpr lanes::Table kOnSide1 =
            lanes::tabulate([](unsigned at) { return 1U << (at ^ kSideBit); });
        sides = {look_up_modulo_16(kOnSide0, card), look_up_modulo_16(kOnSide1, card)};
    }

    Bytes row() const { return sides[0] | sides[1]; }
    Bytes in(Bytes first_card, std::size_t side) const {
        return when(group == first_card, sides[side]);
    }

    Mask is_missing_from(const CardSet& set, std::size_t part, unsigned groups) const {
        Bytes side0 = 0;
        Bytes side1 = 0;
        for_each_group(groups, [&](std::size_t at, Bytes first_card) {
            side0 = select(group == first_card, set[at][0][part], side0);
            side1 = select(group == first_card, set[at][1][part], side1);
        });
        return ((side0 & sides[0]) | (side1 & sides[1])) == 0;
    }

    Mask is_missing_from(const RowSet& set, std::size_t part, unsigned groups) const {
        Bytes rows = 0;
        for_each_group(groups, [&](std::size_t at, Bytes first_card) {
            rows = select(group == first_card, set[at][part], rows);
        });
        return (rows & row()) == 0;
    }

    Bytes group;                 // as the number of its first card
    std::array<Bytes, 2> sides;  // the card's bit on its own side, and 0 on the other
};

}  // namespace cardlab::flip::in_lanes
