#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/uno/card_sets.hpp"
#include "games/uno/rotation.hpp"

namespace cardlab::uno {

// By rank: whether a card that is not the last can do more than decide who moves next.
using RanksWithEffect = std::array<bool, kRanks>;

// Which cards may be played next. The struct is aligned so that reading one touches a single cache
// line.
template <std::size_t kWords>
struct alignas(64) PlayConstraint {
    Bits<kWords> met_by;    // the legal cards, not counting +4s
    Bits<kWords> of_color;  // any of these in hand bars a +4
    Face face;              // for a wild, has the color named
    bool has_effect = false;
};

// For each card of the deck: what may be played on it, and who moves next. Both are worked out once
// for a run, so that a turn looks them up instead of branching on the rank.
template <std::size_t kWords>
class TransitionTable {
public:
    TransitionTable(const CardSets<kWords>& sets, const Rotation& rotation,
                    const RanksWithEffect& with_effect) {
        const auto& wilds = sets.of_rank[kWild];
        for (unsigned card = 0; card < sets.size; ++card) {
            const Face face = sets.face[card];
            const auto& color = sets.of_color[face.color];
            of_card_[card] = {color | sets.of_rank[face.rank] | wilds, color, face,
                              with_effect[face.rank]};
            for (unsigned code = 0; code < Position::kCodes; ++code) {
                movers_[code][card] =
                    static_cast<std::uint8_t>(rotation.after({code}, face.rank).code);
            }
        }
        for (std::uint8_t color = 0; color < kColors; ++color) {
            for (const std::uint8_t rank : {kWild, kWildFour}) {
                of_wild_[rank - kWild][color] = {
                    sets.of_color[color] | wilds, sets.of_color[color], {color, rank}};
            }
        }
    }

    const PlayConstraint<kWords>& constraint_after(unsigned card) const { return of_card_[card]; }
    const PlayConstraint<kWords>& constraint_after_wild(unsigned rank, unsigned color) const {
        return of_wild_[rank - kWild][color];
    }

    // Who moves once the card has had its usual effect.
    Position mover_after(Position player, unsigned card) const {
        return {movers_[player.code][card]};
    }

private:
    template <class T>
    using ByCard = std::array<T, kWords * kWordBits>;

    ByCard<PlayConstraint<kWords>> of_card_{};
    std::array<std::array<PlayConstraint<kWords>, kColors>, 2> of_wild_{};
    std::array<ByCard<std::uint8_t>, Position::kCodes> movers_{};
};

}  // namespace cardlab::uno
