#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardlab/core/wide.hpp"
#include "games/outcome.hpp"

namespace cardlab::games {

// Under duplicate deals the games of a block are not independent, but the blocks are. These are the
// sums over blocks from which their variances follow.
class BlockTally {
public:
    // The value of one win. Any number of tied players up to ten divides it evenly.
    static constexpr unsigned kWholeWin = 2520;

    // Sums over blocks of the square of a player's or a seat's total in the block.
    struct Squares {
        Wide wins = 0;
        Wide shares = 0;

        static void fields(auto&& visit, auto&... self) {
            visit("wins", self.wins...);
            visit("shares", self.shares...);
        }
    };

    // A block's margin is one player's sole wins minus another's. These are the sums over blocks of
    // the margin's absolute value and of its square.
    struct Margins {
        Wide sizes = 0;
        Wide squares = 0;

        static void fields(auto&& visit, auto&... self) {
            visit("sizes", self.sizes...);
            visit("squares", self.squares...);
        }
    };

    std::vector<Squares> players;
    std::vector<Squares> seats;
    std::vector<Margins> pairs;  // in the order of the comparisons

    explicit BlockTally(unsigned seat_count)
        : players(seat_count), seats(seat_count), pairs(seat_count * (seat_count - 1) / 2) {}

    // The games of a block must be recorded consecutively.
    void record(const Outcome& outcome);

    static void fields(auto&& visit, auto&... self) {
        visit("players", self.players...);
        visit("seats", self.seats...);
        visit("pairs", self.pairs...);
    }

private:
    struct Totals {
        std::uint64_t wins = 0;
        std::uint64_t shares = 0;
    };

    void close_block();

    // The running totals of the current block.
    unsigned games_ = 0;
    std::array<Totals, kMaxSeats> of_players_{};
    std::array<Totals, kMaxSeats> of_seats_{};
};

}  // namespace cardlab::games
