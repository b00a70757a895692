// The greedy strategy in lanes: take a recalled pair, or else turn a card that is not recalled, and
// then its twin if that is recalled, or else another card that is not.
//
// A choice among the unrecalled cards is a draw of a rank, in this order:
//
//     the twins of recalled cards | both cards of each dark row | both cards of each rowless label
//
// A dark row is one that some player holds, but of which the mover recalls nothing.
#pragma once

#include "games/flip/lanes/rows.hpp"

namespace cardlab::flip::in_lanes {

// The two draws of a turn, which settle whether it is a match. With a pair recalled, the first is a
// rank among the pairs. The second leaves out the first card's label, and -1 is that card's twin.
struct Draws {
    // `choices` counts the recalled pairs if there are any, and otherwise the unrecalled cards.
    Draws(const BlockBytes& choices, lanes::BlockRng& rng)
        : ranks_(rng.below(std::array{
              choices, block_of([&](std::size_t part) { return choices[part] - 1; })})) {}

    Bytes first(std::size_t part) const { return ranks_[0][part]; }
    Bytes second(std::size_t part) const { return ranks_[1][part] - 1; }
    // `known` counts the recalled pairs if there are any, and else the recalled cards.
    Mask match(std::size_t part, Bytes known) const {
        return (first(part) < known) | (ranks_[1][part] == 0);
    }
    Mask second_is_unknown(std::size_t part, Bytes known) const { return ranks_[1][part] > known; }

private:
    std::array<BlockBytes, 2> ranks_;
};

inline Bytes unrecalled_cards(Bytes pairs_left, Bytes recalled) {
    return pairs_left + pairs_left - recalled;
}

// Where to look for a drawn card: at a rank among the known rows, the dark rows or the free rows.
struct RowsOfDraw {
    // An unknown card belongs to dark row number `label` if there are that many dark rows, and
    // otherwise takes free row number `free_row`.
    RowsOfDraw(Bytes drawn, Bytes known, Bytes label, Bytes dark_rows, Bytes free_row)
        : is_unknown(all_bits(!(drawn < known))),
          is_rowless(unless(label < dark_rows, is_unknown)),
          rank(select(drawn < known, drawn, select(label < dark_rows, label, free_row))) {}

    Bytes among(Bytes known_rows, Bytes held_rows) const {
        return (held_rows & is_unknown) ^ (known_rows | is_rowless);
    }

    Bytes is_unknown;  // every bit or none
    Bytes is_rowless;
    Bytes rank;
};

// One turn's choice of two cards.
class GreedyChoice {
public:
    GreedyChoice(const CardSet& recalled, const Rows& rows, const BlockBytes& pairs_left)
        : recalled_(recalled), rows_(rows), groups_(rows.groups), pairs_left_(pairs_left) {}

    // If its twin is recalled, the first card may be either side of its row.
    TurnedCards choose(lanes::BlockRng& rng) {
        const Draws draws(block_of([&](std::size_t part) { return find_known_rows(part); }), rng);
        TurnedCards flip;
        for_each_part([&](std::size_t part) { find_cards(part, draws, flip); });
        return flip;
    }

private:
    // Returns the number of choices.
    Bytes find_known_rows(std::size_t part) {
        Bytes paired_rows = 0;
        for_each_group(groups_, [&](std::size_t group, Bytes /*number*/) {
            paired_rows |= recalled_[group][0][part] & recalled_[group][1][part];
        });
        const Mask has_pair = paired_rows != 0;
        Bytes known = 0;
        for_each_group(groups_, [&](std::size_t group, Bytes /*number*/) {
            const Bytes side0 = recalled_[group][0][part];
            const Bytes side1 = recalled_[group][1][part];
            known_rows_[group][part] = select(has_pair, side0 & side1, side0 | side1);
            known += count(known_rows_[group][part]);
        });
        known_[part] = known;
        return select(has_pair, known, unrecalled_cards(pairs_left_[part], known));
    }

    void find_cards(std::size_t part, const Draws& draws, TurnedCards& flip) const {
        const Bytes known = known_[part];
        const Bytes dark_rows = rows_.count[part] - known;
        // Past the known rows, a rank is that of a label and then a side.
        const auto label_of = [&](Bytes rank) { return lanes::shift_right<1>(rank - known); };
        const auto side_of = [&](Bytes rank) {
            return unless(((rank - known) & 1) == 0, kSideBit);
        };
        const auto in_group = [&](const RowsOfDraw& rows, std::size_t group) {
            return rows.among(known_rows_[group][part], rows_.held[group][part]);
        };

        const Bytes rank = draws.second(part);
        const Bytes first_label = label_of(draws.first(part));
        const Bytes second_label = minus_one(label_of(rank) < first_label, label_of(rank) + 1);
        const RowsOfDraw first_rows(draws.first(part), known, first_label, dark_rows, 0);
        const RowsOfDraw second_rows(rank, known, second_label, dark_rows,
                                     first_rows.is_rowless & 1);

        // Each search waits on its own last step, so the two share a loop.
        lanes::MemberFinder first(first_rows.rank, in_group(first_rows, 0));
        lanes::MemberFinder second(second_rows.rank, in_group(second_rows, 0));
        Bytes recalled_side0 = recalled_[0][0][part];
        for (std::size_t group = 1; group < groups_; ++group) {
            first.offer(in_group(first_rows, group));
            const Mask found = second.offer(in_group(second_rows, group));
            recalled_side0 = select(found, recalled_side0, recalled_[group][0][part]);
        }

        const Mask is_over = pairs_left_[part] == 0;
        flip.first[part] = card_number(first.byte(), side_of(draws.first(part)), first.place()) |
                           all_bits(is_over);
        const Bytes row = second.place();
        const Bytes unrecalled_side = unless((recalled_side0 & bit_at(row)) == 0, kSideBit);
        const Bytes side = select(rank < known, unrecalled_side, side_of(rank));
        flip.second[part] =
            card_number(second.byte(), side, row) | all_bits(is_over | draws.match(part, known));
    }

    const CardSet& recalled_;
    const Rows& rows_;
    unsigned groups_;
    const BlockBytes& pairs_left_;
    // The rows of the recalled pairs if there are any, and else those of the recalled cards.
    RowSet known_rows_;
    BlockBytes known_;
};

}  // namespace cardlab::flip::in_lanes
