#pragma once

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// A set of cards with a Fenwick tree of its counts, for finding its k-th member. A 15th plane is
// free for the caller's own use.
class CountedCards {
public:
    static constexpr std::size_t kCount = kPlanes + 1;

    void assign(auto cards_in) { size_ = add_planes<0, kLeaves>(cards_in); }

    Bytes size() const { return size_; }

    // The card with `rank` members below it. The search overwrites the set.
    LaneCard narrow_to_member(Bytes rank) {
        Bytes plane = 0;
        keep_half<kLeaves / 2>(rank, plane);
        return {plane, lanes::place_of_member(cards_[0], rank)};
    }

private:
    static constexpr std::size_t kLeaves = std::bit_ceil(kCount);

    // Returns the number of cards in the planes.
    template <std::size_t kFirst, std::size_t kWidth>
    Bytes add_planes(auto cards_in) {
        constexpr std::size_t kMiddle = kFirst + kWidth / 2;
        if constexpr (kWidth == 1) {
            return count(cards_[kFirst] = cards_in(kFirst));
        } else if constexpr (kMiddle >= kCount) {
            return add_planes<kFirst, kWidth / 2>(cards_in);
        } else {
            const Bytes first_half = add_planes<kFirst, kWidth / 2>(cards_in);
            if constexpr (kWidth > 2) in_first_half_[kMiddle / 2] = first_half;
            return first_half + add_planes<kMiddle, kWidth / 2>(cards_in);
        }
    }

    // One level of a binary search: each lane keeps the half of the planes that has its member.
    template <std::size_t kHalf>
    void keep_half(Bytes& rank, Bytes& plane) {
        const Bytes in_first_half = kHalf == 1 ? count(cards_[0]) : in_first_half_[kHalf / 2];
        const Mask is_early = rank < in_first_half;
        for_each_below<std::min(kHalf, kCount - kHalf)>([&](std::size_t at) {
            cards_[at] = select(is_early, cards_[at], cards_[at + kHalf]);
            if (at > 0 && at % 2 == 0)
                in_first_half_[at / 2] =
                    select(is_early, in_first_half_[at / 2], in_first_half_[(at + kHalf) / 2]);
        });
        rank = minus_if_it_fits(rank, in_first_half);
        plane += unless(is_early, kHalf);
        if constexpr (kHalf > 1) keep_half<kHalf / 2>(rank, plane);
    }

    std::array<Bytes, kCount> cards_;
    // At half the number of the middle plane, for each run of 4, 8 or 16 planes.
    std::array<Bytes, kLeaves / 2> in_first_half_;
    Bytes size_;
};

}  // namespace cardlab::uno::in_lanes
