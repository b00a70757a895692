#pragma once

#include <array>
#include <cstddef>

#include "cardlab/uno/card_sets.hpp"
#include "cardlab/uno/knowledge.hpp"
#include "cardlab/uno/piles.hpp"
#include "cardlab/uno/rotation.hpp"

namespace cardlab::uno {

// Everything that lies on the table or is held around it. Only the engine sees all of it.
template <std::size_t kWords>
struct Table {
    Rules rules;
    Rotation rotation;
    CardSets<kWords> sets;
    Piles<kWords> piles;
    Knowledge<kWords> knowledge;
    std::array<Bits<kWords>, kMaxPlayers> hands{};
    Rng rng{};  // the stream for play
};

}  // namespace cardlab::uno
