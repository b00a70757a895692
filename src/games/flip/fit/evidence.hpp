#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/flip/fit/real_game.hpp"
#include "games/flip/measures.hpp"
#include "games/measure_tally.hpp"

namespace cardlab::flip {

// All that one player's games say about its memory, laid out so that a model can be scored quickly.
//
// A card is new until it is first turned, and then seen. The seen cards on the table are a list: a
// sighted new card joins its end, and the last takes the place of one that is taken.
struct Evidence {
    // An index into the list of seen cards.
    using Index = std::uint16_t;
    static constexpr Index kNew = 0xffff;

    // The rise in a card's peak count of newer cards: those on the table that were sighted after
    // it.
    struct Rise {
        std::uint16_t from = 0;
        std::uint16_t to = 0;
    };

    struct Turn {
        std::size_t cards = 0;  // the offset of this turn's cards in the lists below
        Index seen = 0;         // the number of seen cards; 0 at the start of a game
        std::uint16_t new_cards = 0;
        Index first = kNew;
        Index second = kNew;
        Index twin = kNew;  // the twin of the first card
        bool is_own = false;
        bool matched = false;
        Rise rise_of_second = {};  // caused by sighting the first card
        // The cards beside the twin, other than the first.
        std::uint8_t neighbors = 0;
        std::uint8_t seen_neighbors = 0;
        std::array<Index, 4> seen_neighbor = {};
    };

    // The turns of each game, up to the turn in which no card is new.
    std::vector<Turn> turns;
    // These four lists have an entry for each seen card in each turn.
    std::vector<std::uint32_t> age;
    std::vector<double> is_single;          // 1 if the card's twin is new
    std::vector<Rise> rise;                 // since the turn before
    std::vector<std::uint32_t> activation;  // an index into `activations`
    std::vector<double> activations;        // the distinct ACT-R activations
    std::uint32_t oldest = 0;
    unsigned most_seen = 0;

    std::uint64_t games = 0;
    games::RequestedTally measures = games::RequestedTally(kMeasures);
    // The chance of a match in each turn in which a match could only be luck.
    std::vector<double> chances_of_luck;
    std::uint64_t lucky_matches = 0;
};

// One person's part in a game.
struct PlayedSeat {
    const RealGame* game;
    unsigned seat;

    const RealGame::Seat& who() const { return game->seats[seat]; }
};

// Every seat of the games that has a player, in the order of the games.
std::vector<PlayedSeat> played_seats(std::span<const RealGame> games);

Evidence gather_evidence(std::span<const PlayedSeat> seats);

}  // namespace cardlab::flip
