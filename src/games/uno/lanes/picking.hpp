#pragma once

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// A set of cards with prefix counts, for finding its k-th member. Deals, draws and plays all use
// one.
template <std::size_t kCount = kPlanes>
class CountedCards {
public:
    using Planes = std::array<Bytes, kCount>;

    explicit CountedCards(auto cards_in) {
        for_each_below<kCount>([&](std::size_t plane) {
            before_[plane] = size_;
            size_ += count(cards_[plane] = cards_in(plane));
        });
    }

    const Planes& cards() const { return cards_; }
    Bytes size() const { return size_; }

    // A binary search, in which each lane keeps the half of the planes that has its member.
    LaneCard member(Bytes rank) const {
        Planes cards = cards_;
        Planes before = before_;
        Bytes plane = 0;
        keep_half<kCount>(rank, cards, before, plane);
        return {plane, lanes::place_of_member(cards[0], rank - before[0])};
    }

    void remove(const LaneCard& card, Mask where) {
        const Bytes its_plane = select(where, card.plane, kPlanes);
        for_each_plane([&](std::size_t plane) {
            cards_[plane] = plus_where(its_plane == plane, cards_[plane], 0 - card.bit());
            before_[plane] = minus_one(its_plane < plane, before_[plane]);
        });
        size_ = minus_one(where, size_);
    }

private:
    // The halves of an odd number of planes share the middle one.
    template <std::size_t kLeft>
    static void keep_half(Bytes rank, Planes& cards, Planes& before, Bytes& plane) {
        constexpr std::size_t kSkipped = kLeft / 2;
        const Mask is_early = rank < before[kSkipped];
        for_each_below<kLeft - kSkipped>([&](std::size_t at) {
            cards[at] = select(is_early, cards[at], cards[at + kSkipped]);
            before[at] = select(is_early, before[at], before[at + kSkipped]);
        });
        plane += unless(is_early, kSkipped);
        if constexpr (kLeft > 2) keep_half<kLeft - kSkipped>(rank, cards, before, plane);
    }

    Planes cards_;
    Planes before_;  // how many members the earlier planes have
    Bytes size_ = 0;
};

}  // namespace cardlab::uno::in_lanes
