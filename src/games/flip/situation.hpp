#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "cards/deck.hpp"

namespace cardlab::flip {

// All that the mover may know, spelled out for a player outside the engine.
struct Situation {
    struct Shown {
        unsigned place;
        unsigned label;
    };

    const Deck& deck;
    memory::Turn turn;
    std::vector<unsigned> places = {};  // still on the table, in order
    std::vector<Shown> recalled = {};   // in the same order
    std::vector<unsigned> scores = {};  // the mover's, and then in the order of play
    std::optional<Shown> first = {};    // set once the first card is turned
};

// A seat for someone at the terminal.
struct Person {
    std::function<unsigned(const Situation&)> choose;  // the place to turn next
};

}  // namespace cardlab::flip
