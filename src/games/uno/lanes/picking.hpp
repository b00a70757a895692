#pragma once

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// A set of cards that is counted, so that its member of any rank can be found. Deals, draws and
// plays all come from one.
class CountedCards {
public:
    explicit CountedCards(auto cards_in) {
        for_each_plane([&](std::size_t plane) {
            before_[plane] = size_;
            size_ += count(cards_[plane] = cards_in(plane));
        });
    }

    const CardSet& cards() const { return cards_; }
    Bytes size() const { return size_; }

    LaneCard member(Bytes rank) const {
        Bytes plane = kPlanes - 1;
        Bytes cards = cards_[0];
        Bytes passed = 0;
        for_each_below<kPlanes - 1>([&](std::size_t at) {
            const Mask is_earlier = rank < before_[at + 1];
            plane = minus_one(is_earlier, plane);
            cards = select(is_earlier, cards, cards_[at + 1]);
            passed = select(is_earlier, passed, before_[at + 1]);
        });
        return {plane, lanes::place_of_member(cards, rank - passed)};
    }

    void remove(const LaneCard& card, Mask where) {
        const Bytes its_plane = select(where, card.plane, kPlanes);
        for_each_plane([&](std::size_t plane) {
            cards_[plane] ^= when(its_plane == plane, card.bit());
            before_[plane] = minus_one(its_plane < plane, before_[plane]);
        });
        size_ = minus_one(where, size_);
    }

private:
    CardSet cards_;
    CardSet before_;  // how many members the earlier planes have
    Bytes size_ = 0;
};

}  // namespace cardlab::uno::in_lanes
