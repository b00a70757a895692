#pragma once

#include <cstddef>

#include "cards/deck.hpp"
#include "kernel/bits.hpp"

namespace cardlab {

constexpr std::size_t kWidestSet = kMaxCards / kWordBits;

// Calls `action<kWords>()` with a width of Bits that holds the deck. The width affects a game's
// speed, never its result.
template <class Action>
auto with_set_width(const Deck& deck, Action action) {
    if (deck.size() <= 2 * kWordBits) return action.template operator()<2>();
    if (deck.size() <= 4 * kWordBits) return action.template operator()<4>();
    return action.template operator()<kWidestSet>();
}

}  // namespace cardlab
