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
    std::vector<Card> twin_of;         // by place; kUnseen if the twin was never turned
    std::optional<unsigned> width;
};

// The board's size as the user gives it, for a log that does not.
struct BoardHints {
    std::optional<unsigned> pairs;
    std::optional<unsigned> width;
};

// Reads and validates a log's games. An impossible game is refused with its line number.
std::vector<RealGame> read_real_games(const InputFile& file, const BoardHints& hints);

}  // namespace cardlab::flip
