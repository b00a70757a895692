#pragma once

#include <array>
#include <cstdint>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/uno/rules.hpp"

namespace cardlab::uno {

// Whose turn it is and which way play runs, in one byte: twice the seat, plus 1 once reversed.
struct Position {
    static constexpr unsigned kCodes = 2 * kMaxPlayers;

    unsigned code = 0;

    unsigned seat() const { return code / 2; }
    bool is_reversed() const { return code % 2 == 1; }
    Position reversed() const { return {code ^ 1}; }
};

// The order of play, as tables that need no division and no branch.
class Rotation {
public:
    explicit Rotation(unsigned players) : players_(players) {
        for (unsigned code = 0; code < Position::kCodes; ++code) {
            const unsigned seat = Position{code}.seat();
            const bool is_reversed = Position{code}.is_reversed();
            for (unsigned places = 0; places < ahead_[code].size(); ++places) {
                const unsigned there = (seat + places * (is_reversed ? players - 1 : 1)) % players;
                ahead_[code][places] = static_cast<std::uint8_t>(2 * there + code % 2);
            }
        }
        for (unsigned rank = 0; rank < kRanks; ++rank) {
            opponent_after_[rank] =
                static_cast<std::uint8_t>(players == 2 ? 1 : after({0}, rank).seat());
        }
    }

    unsigned players() const { return players_; }

    // With two players a reverse is a skip.
    bool skips(unsigned rank) const {
        return rank == kSkip || rank == kDrawTwo || rank == kWildFour ||
               (rank == kReverse && players_ == 2);
    }

    // The position `places` ahead in the order of play, up to a full circle.
    Position ahead(Position from, unsigned places) const { return {ahead_[from.code][places]}; }

    // Who moves after a card of that rank has had its usual effect.
    Position after(Position from, unsigned rank) const {
        return ahead(rank == kReverse ? from.reversed() : from, skips(rank) ? 2 : 1);
    }
    unsigned opponent_after(unsigned rank) const { return opponent_after_[rank]; }

private:
    using Row = std::array<std::uint8_t, 16>;
    static_assert(kMaxPlayers < 16 && kRanks <= 16);

    unsigned players_;
    std::array<Row, Position::kCodes> ahead_{};
    Row opponent_after_{};
};

}  // namespace cardlab::uno
