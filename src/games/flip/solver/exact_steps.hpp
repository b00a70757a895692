#pragma once

#include <array>
#include <memory>
#include <vector>

#include "games/flip/solver/best_moves.hpp"

namespace cardlab::flip {

constexpr unsigned kMaxExactPlayers = 4;

struct ExactSeat {
    bool is_optimal = false;
    // A seat that is neither optimal nor solved is greedy.
    std::shared_ptr<const BestMoves> solved = {};
    int head_start = 0;
};

struct ExactTable {
    unsigned pairs = 0;
    unsigned slots = 0;
    bool extra_turn = true;
    bool plays_by_score = false;  // only ever with two seats
    std::vector<ExactSeat> seats;

    unsigned seat_count() const { return static_cast<unsigned>(seats.size()); }
};

// A set of paths through the game: the sums of their probabilities, of probability x turns, and of
// probability x turns squared.
struct PathMoments {
    double chance = 0;
    double turns = 0;
    double square = 0;

    static PathMoments of(double chance, double turns) {
        return {chance, chance * turns, chance * turns * turns};
    }

    // Concatenation: one of these paths followed by one of `then`.
    PathMoments operator*(const PathMoments& then) const {
        return {chance * then.chance, turns * then.chance + chance * then.turns,
                square * then.chance + 2 * turns * then.turns + chance * then.square};
    }

    PathMoments& operator+=(const PathMoments& other) {
        return *this = {chance + other.chance, turns + other.turns, square + other.square};
    }

    // Zero or more of these paths in a row, summed as a geometric series.
    PathMoments repeated() const {
        const double times = 1 / (1 - chance);
        return {times, turns * times * times, (square + 2 * turns * turns * times) * times * times};
    }
};

// Each seat's move in one position, at [seat][whether the last turn was a pass].
using PlannedMoves = std::array<std::array<Move, 2>, kMaxExactPlayers>;

// `lead` is the first seat's lead in pairs taken.
PlannedMoves planned_moves_at(const ExactTable& table, unsigned pairs, unsigned known, int lead);

// A transition from one position to another, or to a stalemate.
struct Step {
    enum class Kind : std::uint8_t { kLearns, kTakesPair, kStalls };

    Kind kind;
    PathMoments paths;
    unsigned known = 0;
    unsigned mover = 0;
    unsigned taker = 0;
};

// Turns that change nothing but the mover are folded into the steps that follow them.
std::vector<Step> steps_from(const ExactTable& table, const PlannedMoves& planned_moves,
                             unsigned pairs, unsigned known, unsigned mover);

}  // namespace cardlab::flip
