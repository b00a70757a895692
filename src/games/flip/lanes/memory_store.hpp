#pragma once

#include <memory>
#include <optional>

#include "games/flip/lanes/card_lifetimes.hpp"
#include "games/flip/lanes/slots.hpp"
#include "memory/profile.hpp"

namespace cardlab::flip::in_lanes {

// The cards that a memory holds. Players who keep the same cards by rule, and not by chance, share
// one MemoryStore.
class MemoryStore {
public:
    MemoryStore(const memory::Profile& profile, unsigned cards)
        : slot_count_(slots_of(profile, cards)) {
        attention_.set(0, profile.attention);
        if (slot_count_ > 0) slots_.emplace(slot_count_);
        if (profile.model.survival)
            fading_ = std::make_unique<CardLifetimes>(profile.model.survival);
    }

    bool can_serve(const memory::Profile& profile, unsigned cards) const {
        return !fading_ && attention_.all_certain() && !profile.model.survival &&
               profile.attention.certain() && slots_of(profile, cards) == slot_count_;
    }

    const CardSet& held() const { return held_; }

    void reset() {
        held_.fill({0, 0});
        if (slots_) slots_->reset();
        if (fading_) fading_->reset();
    }

    // Drops a pair that is taken, or stores those of the two cards turned back that the player
    // notices.
    void watch(const TurnedCards& flip, const TurnedCards& turned_back, unsigned groups,
               unsigned clock, lanes::BlockRng& rng) {
        const TurnedCards& noticed =
            attention_.all_certain() ? turned_back : attend(turned_back, rng);
        if (fading_) fading_->sight(noticed, clock, rng);
        if (slots_) {
            make_room(groups);
            for_each_part([&](std::size_t part) { keep_in_slots(flip, noticed, part, groups); });
        } else {
            for_each_part([&](std::size_t part) { keep(flip, noticed, part, groups); });
        }
    }

    void end_turn(unsigned groups, unsigned clock) {
        if (fading_) fading_->fade(held_, groups, clock);
    }

    void end_epoch(unsigned groups, memory::Turn start, Rng& rng) {
        if (fading_) fading_->renew(held_, groups, start, rng);
    }

private:
    // The number of slots, or 0 if there is room for every card.
    static unsigned slots_of(const memory::Profile& profile, unsigned cards) {
        return profile.slots < cards ? profile.slots : 0;
    }

    // Those of the cards turned back that the player pays attention to.
    const TurnedCards& attend(const TurnedCards& turned_back, lanes::BlockRng& rng) {
        BlockBytes heeded =
            block_of([&](std::size_t part) { return when(turned_back.missed(part), 0b11); });
        rng.thin(heeded, attention_, 0);
        for_each_part([&](std::size_t part) {
            attended_.first[part] = turned_back.first[part] | all_bits((heeded[part] & 0b01) == 0);
            attended_.second[part] =
                turned_back.second[part] | all_bits((heeded[part] & 0b10) == 0);
        });
        return attended_;
    }

    void keep(const TurnedCards& flip, const TurnedCards& noticed, std::size_t part,
              unsigned groups) {
        const CardBits turned(flip.first[part]);
        const Bytes taken = when(flip.second[part] < 0, turned.row());
        CardBits first(noticed.first[part]);
        first.group = turned.group;  // reusing the group saves a comparison for each group
        const CardBits second(noticed.second[part]);
        update(part, groups, [&](Bytes rows, Bytes first_card, std::size_t side) {
            return without(rows, when(turned.group == first_card, taken)) |
                   first.in(first_card, side) | second.in(first_card, side);
        });
    }

    // A card that has faded gives up its slot only when a slot is needed.
    void make_room(unsigned groups) {
        if (fading_ && slots_->is_crowded()) {
            for_each_part([&](std::size_t part) {
                slots_->free_if(part, [&](Bytes card) {
                    return CardBits(card).is_missing_from(held_, part, groups);
                });
            });
        }
        slots_->grow_if_crowded();
    }

    void keep_in_slots(const TurnedCards& flip, const TurnedCards& noticed, std::size_t part,
                       unsigned groups) {
        const auto [first_lost, second_lost] = slots_->watch(part, flip, noticed);
        const std::array lost = {CardBits(first_lost), CardBits(second_lost)};
        const std::array seen = {CardBits(noticed.first[part]), CardBits(noticed.second[part])};
        update(part, groups, [&](Bytes rows, Bytes first_card, std::size_t side) {
            return without(rows | seen[0].in(first_card, side) | seen[1].in(first_card, side),
                           lost[0].in(first_card, side) | lost[1].in(first_card, side));
        });
    }

    void update(std::size_t part, unsigned groups, auto changed) {
        for_each_group(groups, [&](std::size_t group, Bytes first_card) {
            auto& [side0, side1] = held_[group];
            side0[part] = changed(side0[part], first_card, 0);
            side1[part] = changed(side1[part], first_card, 1);
        });
    }

    CardSet held_;
    TurnedCards attended_;  // in this turn, if attention can lapse
    unsigned slot_count_;
    lanes::Chances attention_;
    std::optional<Slots> slots_;
    std::unique_ptr<CardLifetimes> fading_;
};

}  // namespace cardlab::flip::in_lanes
