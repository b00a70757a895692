#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "cardlab/core/options.hpp"
#include "games/flip/solver/turn_chances.hpp"

namespace cardlab::flip {

inline unsigned slots_of(const Options& player) {
    return player.has("slots") ? player.small_count("slots") : 0;
}

// The minimax move, in every position of a game for two.
class BestMoves {
public:
    struct Problem {
        bool for_win = true;  // false: maximize the expected lead in pairs
        unsigned slots = 0;
        unsigned pairs = 0;

        // The problem of a player with `strategy=solved`.
        static Problem of(const Options& player, unsigned pairs) {
            return {player.text("goal") == "win", slots_of(player), pairs};
        }
        double positions() const;
        bool operator==(const Problem&) const = default;
    };

    explicit BestMoves(const Problem& problem);

    // Returns a cached solution if there is one, since every thread and result of a run asks for
    // the same problem.
    static std::shared_ptr<const BestMoves> shared(const Problem& problem);

    // `lead` is the mover's, and `follows_pass` says that a pass would end the game.
    Move at(unsigned pairs, unsigned known, int lead, bool follows_pass) const {
        const int reach = reach_with(pairs);
        const std::size_t row = std::min(known, most_known(problem_.slots));
        const std::uint8_t both =
            moves_[pairs][row * (2 * reach + 1) + std::clamp(lead, -reach, reach) + reach];
        return static_cast<Move>(follows_pass ? both >> 4 : both & 15);
    }

private:
    // The largest lead that can affect the best move.
    int reach_with(unsigned pairs) const {
        return problem_.for_win ? static_cast<int>(pairs) + 1 : 0;
    }

    Problem problem_;
    // Indexed by pairs, then known cards, then lead. The high half of a byte is the move after a
    // pass.
    std::vector<std::vector<std::uint8_t>> moves_;
};

}  // namespace cardlab::flip
