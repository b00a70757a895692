#pragma once

#include <array>
#include <variant>

#include "cardlab/core/plugin.hpp"
#include "kernel/bits.hpp"

namespace cardlab::go_fish {

constexpr unsigned kMaxPlayers = 6;
constexpr unsigned kMaxRanks = kWordBits;

using Ranks = Bits<1>;

// All that a strategy gets to see.
struct View {
    Ranks mine;
    Bits<1> opponents;                        // the other seats that hold cards
    std::array<Ranks, kMaxPlayers> recalled;  // by seat
};

struct Ask {
    unsigned seat = 0;
    unsigned rank = 0;
};

struct Blind {
    static About about() { return {"blind", "Asks anyone for any rank that it holds"}; }

    static Ask ask(const View& view, Rng& rng) {
        return {view.opponents.pick(rng), view.mine.pick(rng)};
    }
};

struct Sharp {
    static About about() {
        return {"sharp", "Asks where it recalls one of its ranks; else blindly"};
    }

    static Ask ask(const View& view, Rng& rng) {
        for (unsigned seat = 0; seat < kMaxPlayers; ++seat) {
            const Ranks known = view.recalled[seat] & view.mine;
            if (view.opponents.has(seat) && known.any()) return {seat, known.pick(rng)};
        }
        return Blind::ask(view, rng);
    }
};

// The first strategy is the default.
using AnyStrategy = std::variant<Sharp, Blind>;

}  // namespace cardlab::go_fish
