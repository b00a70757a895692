#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardlab/core/input_file.hpp"
#include "games/flip/grid.hpp"
#include "games/flip/turn_counter.hpp"

namespace cardlab::flip {

// A game from a log, known to be possible. Its cards are numbered by their places.
struct RealGame {
    static constexpr Card kUnseen = 0xffff;

    std::vector<Flips> turns;
    std::vector<std::string> players;  // by seat
    std::vector<bool> has_card;        // by place, at the start; a board may have holes
    std::vector<Card> twin_of;         // by place, or kUnseen if that was never turned
    std::optional<unsigned> width;
};

// What the user says of the games, where the log does not.
struct BoardHints {
    std::optional<unsigned> pairs;
    std::optional<unsigned> width;
};

// Refuses an impossible game with its line.
std::vector<RealGame> read_real_games(const InputFile& file, const BoardHints& hints);

}  // namespace cardlab::flip
