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
    // A place in that list.
    using Index = std::uint16_t;
    static constexpr Index kNew = 0xffff;

    // Of the count of cards on the table that were sighted after a card.
    struct Rise {
        std::uint16_t from = 0;
        std::uint16_t to = 0;
    };

    struct Turn {
        std::size_t cards = 0;  // where its seen cards start in the lists below
        Index seen = 0;         // how many there are; none at the start of a game
        std::uint16_t new_cards = 0;
        Index first = kNew;
        Index second = kNew;
        Index twin = kNew;  // of the first
        bool is_own = false;
        bool matched = false;
        Rise rise_of_second = {};  // from the sighting of the first
        // The cards beside the twin, other than the first.
        std::uint8_t neighbors = 0;
        std::uint8_t seen_neighbors = 0;
        std::array<Index, 4> seen_neighbor = {};
    };

    // Of each game, up to the turn in which no card is new.
    std::vector<Turn> turns;
    // For each seen card in each turn.
    std::vector<std::uint32_t> age;
    std::vector<double> is_single;          // 1 if its twin is new
    std::vector<Rise> rise;                 // since the turn before
    std::vector<std::uint32_t> activation;  // an index into `activations`
    std::vector<double> activations;        // ACT-R's, each value once
    std::uint32_t oldest = 0;
    unsigned most_seen = 0;

    std::uint64_t games = 0;
    games::RequestedTally measures = games::RequestedTally(kMeasures);
    // The turns in which a match could only be luck.
    std::vector<double> chances_of_luck;
    std::uint64_t lucky_matches = 0;
};

Evidence gather_evidence(std::span<const RealGame> games, const std::string& player);

}  // namespace cardlab::flip
