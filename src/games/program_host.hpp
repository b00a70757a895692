#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "games/outcome.hpp"
#include "games/setup.hpp"

namespace cardlab::games {

class MoveLog;

// Runs the programs of one table for one thread, and tells them when games start and end. Engines
// know nothing of that, so built-in players do not pay for it.
class ProgramHost {
public:
    explicit ProgramHost(Setup setup);

    // The setup to make the engine from. Its players are connected to their programs.
    const Setup& setup() const { return setup_; }

    void start_game(std::uint64_t index);
    void end_game(const Outcome& outcome);

private:
    struct Guest {
        std::shared_ptr<programs::Conversation> conversation;
        unsigned player;
        bool is_memory;
        unsigned seat = 0;
    };

    std::shared_ptr<programs::Conversation> start(const programs::Program& program, unsigned player,
                                                  bool is_memory);

    Setup setup_;
    std::vector<Guest> guests_;
};

// Makes the engine for a setup, and starts any players' programs. The engine logs its moves if
// `log` is given. The log and the setup must outlive the engine.
Engine start_engine(const Setup& setup, MoveLog* log = nullptr);

}  // namespace cardlab::games
