#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "cardlab/uno/card_sets.hpp"
#include "cardlab/uno/knowledge.hpp"
#include "cardlab/uno/piles.hpp"

namespace cardlab::uno {

// Whose turn it is, and which way play runs.
struct Rotation {
    unsigned players = 0;
    unsigned seat = 0;
    unsigned step = 1;  // 1, or players - 1 once reversed

    unsigned after(unsigned from) const {
        return from + step - blend(from + step >= players, players, 0U);
    }
    unsigned next() const { return after(seat); }
    // The seat that many places on in the order of play.
    unsigned ahead(unsigned places) const {
        const unsigned sum = seat + (step == 1 ? places : players - places);
        return sum - blend(sum >= players, players, 0U);
    }
};

// Everything that lies on the table or is held around it. Only the engine sees all of it.
template <std::size_t kWords>
struct Table {
    const Rules rules;
    const CardSets<kWords> sets;
    Piles<kWords> piles;
    Knowledge<kWords> knowledge;
    std::array<Bits<kWords>, kMaxPlayers> hands{};
};

}  // namespace cardlab::uno
