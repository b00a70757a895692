#pragma once

#include <ranges>
#include <vector>

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// The pile during the deal. The pile is kept as a Lehmer code: the rank that each dealt card had
// among the cards that were left. While few cards have gone, the code is quicker than a set.
class FreshPile {
public:
    void refill() { dealt_.clear(); }

    // The card that has `rank` cards of the pile below it.
    LaneCard member(Bytes rank) const {
        for (const Bytes earlier : dealt_ | std::views::reverse)
            rank = plus_one(rank > earlier, rank);
        // The first plane has only four cards.
        const Bytes number = rank + min(rank, 4);
        return {lanes::shift_right<3>(number), number & 7};
    }

    void remove(Bytes rank, Mask where) { dealt_.push_back(select(where, rank - 1, kCardNumbers)); }

private:
    std::vector<Bytes> dealt_;  // each rank less 1
};

}  // namespace cardlab::uno::in_lanes
