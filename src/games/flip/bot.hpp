#pragma once

#include <string>
#include <vector>

#include "games/flip/situation.hpp"
#include "games/program_strategy.hpp"

namespace cardlab::flip {

// `strategy=program`: puts the situation to a user's program, and checks what it answers.
class Bot : public games::ProgramStrategy {
public:
    // Returns the place to turn next.
    unsigned choose(const Situation& situation);

private:
    void describe(const Situation& situation);

    std::vector<std::string> labels_;  // quoted JSON strings
    std::string question_;
};

}  // namespace cardlab::flip
