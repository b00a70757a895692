#pragma once

#include <array>
#include <cstdint>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/uno/rules.hpp"

namespace cardlab::uno {

// Whose turn it is and which way play runs, in one byte: the seat, plus 16 once reversed.
struct Position {
    static constexpr unsigned kReversed = 16;
    static constexpr unsigned kCodes = 2 * kReversed;

    unsigned code = 0;

    unsigned seat() const { return code % kReversed; }
    Position reversed() const { return {code ^ kReversed}; }
};

// The order of play, as tables: what follows a card is then one load, with no branch to guess.
class Rotation {
public:
    explicit Rotation(unsigned players) : players_(players) {
        for (unsigned code = 0; code < Position::kCodes; ++code) {
            const unsigned seat = Position{code}.seat();
            const bool is_reversed = code >= Position::kReversed;
            for (unsigned places = 0; places < ahead_[code].size(); ++places) {
                const unsigned there = (seat + places * (is_reversed ? players - 1 : 1)) % players;
                ahead_[code][places] = static_cast<std::uint8_t>(code - seat + there);
            }
        }
        for (unsigned code = 0; code < Position::kCodes; ++code) {
            for (unsigned rank = 0; rank < kRanks; ++rank) {
                const Position from = rank == kReverse ? Position{code}.reversed() : Position{code};
                after_[code][rank] = ahead_[from.code][skips(rank) ? 2 : 1];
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

    // That many places on in the order of play, up to a full circle.
    Position ahead(Position from, unsigned places) const { return {ahead_[from.code][places]}; }

    // Who moves after a card of that rank has had its usual effect.
    Position after(Position from, unsigned rank) const { return {after_[from.code][rank]}; }
    unsigned opponent_after(unsigned rank) const { return opponent_after_[rank]; }

private:
    using Row = std::array<std::uint8_t, 16>;
    static_assert(kMaxPlayers < Position::kReversed && kRanks <= 16);

    unsigned players_;
    std::array<Row, Position::kCodes> ahead_{};
    std::array<Row, Position::kCodes> after_{};
    Row opponent_after_{};
};

}  // namespace cardlab::uno
