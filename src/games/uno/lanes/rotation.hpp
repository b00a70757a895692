// Moves players and hands between the slots.
#pragma once

#include <array>
#include <utility>

#include "games/uno/lanes/table.hpp"

namespace cardlab::uno::in_lanes {

// How the slots rotate after a move. Where no mask is true, the mover moves again.
struct SlotRotation {
    Mask by_one;
    Mask by_two;
    Mask back;  // the order of play is reversed, and the previous player moves
};

// Swaps the two slots of each pair whose numbers add up to kSum, counting round the table.
template <std::size_t kSum, std::size_t kPlayers>
void mirror_where(Mask mask, std::array<Bytes, kPlayers>& slots) {
    for_each_below<kPlayers>([&](std::size_t slot) {
        const std::size_t opposite = (kPlayers + kSum - slot) % kPlayers;
        if (slot < opposite) swap_where(mask, slots[slot], slots[opposite]);
    });
}

// Going back mirrors the slots, and a second mirroring about another axis makes that a rotation.
template <std::size_t kPlayers>
[[gnu::flatten]] void rotate_slots(Slots& slots, const SlotRotation& slot_rotation,
                                   bool with_notes) {
    const auto turn = [slot_rotation](BySlot& field) {
        const auto& [by_one, by_two, back] = slot_rotation;
        std::array<Bytes, kPlayers> turned;
        for_each_below<kPlayers>([&](std::size_t slot) { turned[slot] = field[slot]; });
        if constexpr (kPlayers == 2) {
            mirror_where<1>(by_one | back, turned);
        } else {
            mirror_where<kPlayers - 1>(back | by_one | by_two, turned);
            mirror_where<kPlayers - 2>(by_one, turned);
            mirror_where<kPlayers - 3>(by_two, turned);
        }
        for_each_below<kPlayers>([&](std::size_t slot) { field[slot] = turned[slot]; });
    };
    turn(slots.occupant);
    slots.for_each_of_hand(with_notes, turn);
}

using SlotRotator = void (*)(Slots&, const SlotRotation&, bool);

inline SlotRotator slot_rotator(unsigned players) {
    return [&]<std::size_t... kMore>(std::index_sequence<kMore...>) {
        return std::array{&rotate_slots<kMinPlayers + kMore>...}[players - kMinPlayers];
    }(std::make_index_sequence<kMaxPlayers - kMinPlayers + 1>());
}

// The mover swaps hands with the player in slot `partner`, unless that is 0. Where `passes_on`,
// every hand moves one slot on instead.
inline void move_hands(Slots& slots, unsigned players, Bytes partner, Mask passes_on,
                       bool with_notes) {
    slots.for_each_of_hand(with_notes, [&](BySlot& field) {
        const Bytes own = field[0];
        Bytes received = own;
        Bytes previous = own;
        Bytes number = 0;
        for (unsigned slot = 1; slot < players; ++slot) {
            number += 1;
            const Bytes held = field[slot];
            received = select(partner == number, held, received);
            field[slot] = select(passes_on, previous, select(partner == number, own, held));
            previous = held;
        }
        field[0] = select(passes_on, previous, received);
    });
}

struct SmallestHand {
    Bytes slot;
    Bytes size;
};

// The opponent with the fewest cards. A tie goes to the nearest.
inline SmallestHand smallest_hand(const Slots& slots, unsigned players) {
    SmallestHand smallest = {1, slots.size[1]};
    for (unsigned slot = 2; slot < players; ++slot) {
        smallest.slot = select(slots.size[slot] < smallest.size, slot, smallest.slot);
        smallest.size = min(smallest.size, slots.size[slot]);
    }
    return smallest;
}

}  // namespace cardlab::uno::in_lanes
