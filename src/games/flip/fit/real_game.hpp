#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "cardlab/core/input_file.hpp"
#include "games/flip/fit/logged_game.hpp"
#include "games/flip/turn_counter.hpp"

namespace cardlab::flip {

// A game from a log, known to be possible. Its cards are numbered by their places.
struct RealGame {
    static constexpr Card kUnseen = 0xffff;

    // The turns that are only watched all have one seat, whose player has no name.
    struct Seat {
        std::string player;
        std::string group = {};
    };

    std::vector<PublicTurn> turns;
    std::vector<Seat> seats;
    std::vector<bool> has_card;  // by place, at the start; a board may have holes
    std::vector<Card> twin_of;   // by place; kUnseen if the twin was never turned
    std::optional<unsigned> width;
};

// The fault of a game that stops early, and whose size nothing gives.
struct SizeUnknown : InputError {
    using InputError::InputError;
};

// What is known of a game's board besides its own turns.
struct BoardHints {
    std::optional<unsigned> pairs;
    std::optional<unsigned> width;
    unsigned widest = 0;  // the most columns that any game of its file reached
};

// Replays a game that has turns. An impossible game is refused with its line. Returns nothing, with
// a warning, for an unfinished game whose log has no cards.
std::optional<RealGame> check_game(const InputFile& file, const LoggedGame& logged,
                                   const BoardHints& hints);

// The rows and columns that a game's flips reach.
RowAndColumn extent_of(const LoggedGame& game);

}  // namespace cardlab::flip
