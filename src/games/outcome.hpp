#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "games/measures.hpp"
#include "games/seating.hpp"

namespace cardlab::games {

enum class Ending : std::uint8_t { kPlayedOut, kStalemate, kUnfinished };

using BySeat = std::array<std::uint32_t, kMaxSeats>;

// A turn that put a player's memory to the test.
struct RecallTest {
    std::uint32_t lag = 0;  // turns since the card was last seen
    std::uint16_t seat = 0;
    bool missed = false;
};

struct Outcome {
    Seating seating{};
    unsigned winners = 0;  // a bit for each seat in first place
    Ending ending = Ending::kPlayedOut;
    std::uint32_t turns = 0;
    // In the order of the game's Measures.
    std::array<std::uint64_t, kMaxGameMeasures> per_game{};
    std::array<BySeat, kMaxPlayerMeasures> per_player{};
    // Set only under --measures, and valid until the engine's next game. The engine owns the list
    // because an Outcome with a destructor would add cleanup code to every call in a turn, which
    // costs up to a tenth of the speed.
    const std::vector<RecallTest>* recall_tests = nullptr;

    BySeat& scores() { return per_player[0]; }
    const BySeat& scores() const { return per_player[0]; }

    double share_of(unsigned seat) const {
        return (winners >> seat & 1) != 0 ? 1.0 / std::popcount(winners) : 0;
    }

    // Sets `winners` for a game in which the highest score wins.
    void find_winners(unsigned seats) {
        std::uint32_t best = 0;
        for (unsigned seat = 0; seat < seats; ++seat) best = std::max(best, scores()[seat]);
        for (unsigned seat = 0; seat < seats; ++seat)
            winners |= unsigned{scores()[seat] == best} << seat;
    }

    bool operator==(const Outcome&) const = default;
};

// Plays the game with a given index. Each thread needs its own engine, and the settings must
// outlive the engine.
using Engine = std::function<Outcome(std::uint64_t index)>;

// With every call inlined, the state of a game stays in registers. Such code is slow to compile, so
// an engine asks for inlining only where it pays.
template <class Game>
[[gnu::flatten]] Outcome play_inlined(Game& game, std::uint64_t index) {
    return game.play(index);
}

template <class Game, bool kInlined = false, class... Args>
Engine engine_of(Args&&... args) {
    return [game = std::make_shared<Game>(std::forward<Args>(args)...)](std::uint64_t index) {
        if constexpr (kInlined) {
            return play_inlined(*game, index);
        } else {
            return game->play(index);
        }
    };
}

}  // namespace cardlab::games
