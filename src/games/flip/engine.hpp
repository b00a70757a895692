#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "games/flip/situation.hpp"
#include "games/outcome.hpp"
#include "games/setup.hpp"

namespace cardlab::flip {

struct Dealt {
    std::vector<Card> board;  // by position
};

struct Moved {
    memory::Turn turn = 0;
    unsigned seat = 0;
    std::vector<unsigned> recalled;  // positions, in order
    unsigned first = 0;
    unsigned second = 0;
    bool matched = false;
};

using Event = std::variant<Dealt, Moved>;
using Watcher = std::function<void(const Event&)>;

bool has_slips(const games::Config& config);

games::Engine make_engine(const games::Setup& setup);
// A person, if there is one, plays in place of the first player's strategy.
games::Engine make_engine(const games::Setup& setup, Watcher watcher, const Person& person = {});

}  // namespace cardlab::flip
