// The integer sums that are kept for any game with seats, scores and winners.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/block_tally.hpp"
#include "games/measure_tally.hpp"
#include "games/outcome.hpp"
#include "stats/histogram.hpp"
#include "stats/moments.hpp"

namespace cardlab::games {

// The time at the table comes from a game's timed measures if it has any, and else from its turns.
struct Pace {
    double seconds_per_turn = 0;
    std::array<double, kMaxGameMeasures> seconds_each{};  // by measure

    template <class Count>
    double seconds_for(const std::array<Count, kMaxGameMeasures>& counts) const {
        double seconds = 0;
        for (std::size_t at = 0; at < counts.size(); ++at)
            seconds += static_cast<double>(counts[at]) * seconds_each[at];
        return seconds;
    }
};

// The sums of one player, or of one seat.
struct PlayerTally {
    // firsts[k] counts the games in which the player was one of k winners, and
    // firsts[0] all others.
    std::vector<std::uint64_t> firsts;
    std::vector<MeasureTally<stats::Moments>> measures;

    static void fields(auto&& visit, auto&... self) {
        visit("firsts", self.firsts...);
        visit_measures(visit, self.measures...);
    }
};

struct Tally {
    std::uint64_t games = 0;
    std::uint64_t draws = 0;
    std::uint64_t stalemates = 0;
    std::uint64_t unfinished = 0;
    std::vector<PlayerTally> players;
    std::vector<PlayerTally> seats;
    stats::Moments turns;
    stats::Histogram turn_counts;
    std::vector<MeasureTally<Wide>> measures;
    std::optional<stats::Histogram> seconds;               // of each game, if any measure is timed
    std::optional<BlockTally> blocks;                      // under duplicate deals
    std::optional<std::vector<RequestedTally>> requested;  // by player, under --measures

    Tally(const Measures& counted, unsigned seat_count, bool in_blocks = false,
          bool with_requested = false);

    // Only a new tally may record games. A loaded tally may lack measures, so it can only have
    // whole tallies added to it.
    void record(const Outcome& outcome, const Pace& pace = {});

    static void fields(auto&& visit, auto&... self) {
        visit("games", self.games...);
        visit("draws", self.draws...);
        visit("stalemates", self.stalemates...);
        visit("unfinished", self.unfinished...);
        visit("players", self.players...);
        visit("seats", self.seats...);
        visit("turns", self.turns...);
        visit("turn_counts", self.turn_counts...);
        visit_measures(visit, self.measures...);
        visit("seconds", self.seconds...);
        visit("blocks", self.blocks...);
        visit("details", self.requested...);
    }

    unsigned block_size() const { return blocks ? static_cast<unsigned>(seats.size()) : 1; }

private:
    void record_requested(const Outcome& outcome);
};

}  // namespace cardlab::games
