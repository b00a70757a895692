#pragma once

#include <cstdint>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "games/config.hpp"

namespace cardlab::uno {

// The kinds of fact that a player tries to keep. The others never reach its memory.
struct Remembered {
    bool discards = false;
    bool lacks = false;
    bool named = false;

    // The facts about one hand, as a bit for each color's bound and then one for the named color.
    std::uint8_t bits_of_hand() const {
        return static_cast<std::uint8_t>((lacks ? (1 << kColors) - 1 : 0) |
                                         (named ? 1 << kColors : 0));
    }
    bool is_everything() const { return discards && lacks && named; }
};

Key remember_key();

// Reads each player's `remember`, in list order. Throws if one names an unknown kind.
std::vector<Remembered> remembered_by_players(const games::Config& config);

}  // namespace cardlab::uno
