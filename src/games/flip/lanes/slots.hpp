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

    void reset() { used_ = 0; }

    // Whether some game has no free slot for one of a turn's two cards.
    bool is_crowded() const {
        return lanes::any_in_block([&](std::size_t part) {
            Bytes gaps = 0;
            for (const BlockBytes& slot : std::span(cards_.data(), used_))
                gaps = plus_one(slot[part] < 0, gaps);
            return gaps < 2;
        });
    }

    void free_if(std::size_t part, auto is_gone) {
        for (BlockBytes& slot : std::span(cards_.data(), used_))
            slot[part] |= all_bits(is_gone(slot[part]));
    }

    void grow_if_crowded() {
        while (used_ < cards_.size() && is_crowded()) cards_[used_++] = kNoCard;
    }

    // Frees the slots of a pair that is taken, or moves the noticed cards to the front. Returns the
    // cards that the memory loses: the pair, or those that are pushed out.
    std::array<Bytes, 2> watch(std::size_t part, const TurnedCards& flip,
                               const TurnedCards& noticed) {
        Bytes first = noticed.first[part];
        Bytes second = noticed.second[part];
        const Mask matched = flip.matched(part);
        const Bytes first_freed = select(matched, flip.first[part], first);
        const Bytes second_freed = select(matched, flip.first[part] ^ kSideBit, second);
        for (BlockBytes& slot : std::span(cards_.data(), used_)) {
            Bytes card = slot[part];
            card |= all_bits((card == first_freed) | (card == second_freed));
            shift(card, first);
            shift(card, second);
            slot[part] = card;
        }
        return {select(matched, first_freed, first), select(matched, second_freed, second)};
    }

private:
    // A carried card takes the slot, and the slot's card is carried on, as far as the first gap.
    static void shift(Bytes& slot, Bytes& carried) {
        const Mask is_placed = carried < 0;
        const Bytes before = slot;
        slot = select(is_placed, before, carried);
        carried = before | all_bits(is_placed);
    }

    std::vector<BlockBytes> cards_;
    std::size_t used_ = 0;
};

}  // namespace cardlab::flip::in_lanes
