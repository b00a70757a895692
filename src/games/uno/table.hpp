#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/outcome.hpp"
#include "games/uno/knowledge.hpp"
#include "games/uno/measures.hpp"
#include "games/uno/piles.hpp"
#include "games/uno/transition_table.hpp"

namespace cardlab::uno {

// Everything that lies on the table or is held around it. Only the engine sees all of it.
template <std::size_t kWords>
struct Table {
    using Cards = Bits<kWords>;

    Rules rules;
    Rotation rotation;
    CardSets<kWords> sets;
    Piles<kWords> piles;
    Knowledge<kWords> knowledge;
    TransitionTable<kWords> transitions;

    bool has_handicaps = false;                    // whether any hand differs from the rule's
    std::array<unsigned, kMaxPlayers> dealt_to{};  // by seat
    std::array<Cards, kMaxPlayers> hands{};
    games::BySeat scores{};  // of the match's finished rounds
    Position mover{};
    const PlayConstraint<kWords>* constraint = nullptr;
    // The constraint on a player who answers a penalty, or jumps in.
    PlayConstraint<kWords> out_of_turn{};
    unsigned owed = 0;  // cards that the next player must answer or draw
    memory::Turn turn = 0;
    std::uint64_t cards_drawn = 0;  // since the deal
    Rng rng{};                      // the stream for play
    // For --measures, in the order of kMeasures. Only the watched engine counts them.
    SeatCounts counts{};

    unsigned players() const { return rotation.players(); }
    unsigned seat() const { return mover.seat(); }
    Position ahead(unsigned places) const { return rotation.ahead(mover, places); }
    unsigned next_seat() const { return ahead(1).seat(); }

    Cards& hand() { return hands[seat()]; }
    bool holds(unsigned holder, const Cards& kind) const { return (hands[holder] & kind).any(); }

    unsigned color() const { return constraint->face.color; }
    unsigned rank() const { return constraint->face.rank; }
};

}  // namespace cardlab::uno
