#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/flip/lanes/rows.hpp"

namespace cardlab::flip::in_lanes {

// A memory's slots, as a list of cards from the newest to the oldest, with gaps where a card has
// gone. The list grows only as long as some game needs it to be.
class Slots {
public:
    explicit Slots(unsigned count) : cards_(count) {}

    void reset() {
        used_ = 0;
        gaps_ = 0;
    }

    // Whether some game has no free slot for one of a turn's two cards.
    bool is_crowded() const {
        return lanes::any_in_block([&](std::size_t part) { return gaps_[part] < 2; });
    }

    void free_if(std::size_t part, auto is_gone) {
        Bytes gaps = 0;
        for (BlockBytes& slot : std::span(cards_.data(), used_)) {
            const Mask is_gap = is_gone(slot[part]);
            slot[part] |= all_bits(is_gap);
            gaps = plus_one(is_gap, gaps);
        }
        gaps_[part] = gaps;
    }

    void grow_if_crowded() {
        while (used_ < cards_.size() && is_crowded()) {
            cards_[used_++] = kNoCard;
            for_each_part([&](std::size_t part) { gaps_[part] += 1; });
        }
    }

    // Frees the slots of a taken row, given as its card of side 1, and then gives a slot to each of
    // two cards in turn. Returns the cards that those push out.
    std::array<Bytes, 2> notice(std::size_t part, Bytes taken, Bytes first, Bytes second) {
        std::array<Bytes, 2> carried = {first, second};
        Bytes gaps = 0;
        for (BlockBytes& slot : std::span(cards_.data(), used_)) {
            Bytes card = slot[part] | all_bits((slot[part] | kSideBit) == taken);
            shift(card, carried[0], first);
            shift(card, carried[1], second);
            slot[part] = card;
            gaps = plus_one(card < 0, gaps);
        }
        gaps_[part] = gaps;
        return carried;
    }

private:
    // A noticed card goes first, and the others move along by one as far as the first gap. The
    // card's own old slot is a gap too.
    static void shift(Bytes& slot, Bytes& carried, Bytes noticed) {
        const Bytes before = slot | all_bits(slot == noticed);
        const Mask is_placed = carried < 0;
        slot = select(is_placed, before, carried);
        carried = before | all_bits(is_placed);
    }

    BlockBytes gaps_ = 0;
    std::vector<BlockBytes> cards_;
    std::size_t used_ = 0;
};

}  // namespace cardlab::flip::in_lanes
