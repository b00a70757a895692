#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/config.hpp"
#include "games/uno/lanes/fresh_pile.hpp"
#include "games/uno/lanes/rotation.hpp"

namespace cardlab::uno::in_lanes {

// Deals a round in every lane of a table of its own, and hands the rounds out as lanes
// come free.
class Dealer {
public:
    // A generator that nothing draws from is left unseeded.
    Dealer(const games::Config& config, bool seeds_play_rng, bool seeds_memory_rng);

    // Says which round of which game a lane is to be dealt next, and the length of its
    // first epoch.
    void prepare(std::size_t lane, std::uint64_t game, std::uint32_t round, unsigned turns);
    void deal();
    // Each lane of the table gets the round in dealt lane `first` + its `offset`, which is 0 to 15.
    // A lane with a negative offset is left as it is. `first` is a multiple of 16.
    void hand_out(std::size_t first, const Bytes& offsets, bool with_notes, Table& table) const;
    // The generators are not bytes, so they are handed out one lane at a time.
    void hand_out_generators(std::size_t dealt_lane, Table& table, std::size_t lane) const;

    const Table& dealt() const { return dealt_; }
    // The +4s that were turned as the first card, and went back into the pile.
    std::vector<std::uint8_t> put_back_in(std::size_t dealt_lane) const;
    unsigned cards_dealt() const { return cards_dealt_; }

private:
    void seat_players();
    void set_place(const CardSet& cards, Bytes place);

    Table dealt_{};
    FreshPile pile_;
    lanes::LaneIndexes indexes_;
    // By lane: the seat to the dealer's left, and how far duplicate deals have moved the players.
    Bytes first_seat_ = 0;
    Bytes seats_moved_ = 0;
    const games::Config& config_;
    bool seeds_play_rng_;
    bool seeds_memory_rng_;
    unsigned players_;
    unsigned digits_ = digits_for(players_);
    lanes::Table hand_sizes_{};  // by player
    unsigned cards_dealt_ = 0;
    std::vector<Bytes> put_back_;  // each has a card's number, or -1
};

}  // namespace cardlab::uno::in_lanes
