#pragma once

#include "cardlab/flip/strategies/greedy.hpp"

namespace cardlab::flip {

// Gains over greedy only if the shuffle leaves twins together.
struct Neighbor : Greedy {
    static About about() {
        return {"neighbor", "As greedy, but a blind second card is the next one along"};
    }

    static Place second(const auto& view, Turned first, Rng& rng) {
        if (const auto match = view.recalled_match(first, rng)) return *match;
        unsigned position = view.position_of(first);
        do {
            position = position + 1 == view.positions() ? 0 : position + 1;
        } while (!view.unrecalled().has(view.at(position)));
        return view.at(position);
    }
};

}  // namespace cardlab::flip
