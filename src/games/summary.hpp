#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "games/tally.hpp"
#include "stats/intervals.hpp"

namespace cardlab::games {

// The figures of one player, or of one seat.
struct PlayerSummary {
    stats::Count wins;
    stats::Count ties;
    stats::Real win_rate;
    std::optional<stats::Interval> win_rate_ci;
    stats::Real win_share;
    std::optional<stats::Interval> win_share_ci;
    std::vector<MeasureSummary> measures;       // less any that the tally lacks
    std::optional<RequestedSummary> requested;  // for a player, under --measures

    // Null if the measure is absent.
    const MeasureSummary* measure(std::string_view name) const;
};

// The win rate of player a less that of player b.
struct Comparison {
    unsigned a = 0;
    unsigned b = 0;
    stats::Real difference;
    std::optional<stats::Interval> difference_ci;
    stats::Real p_holm;
};

struct Minutes {
    stats::Real mean, median, p95;
};

struct Summary {
    stats::Count games;
    // The effective sample size, which under duplicate deals is usually more than the games.
    stats::Real independent_games;
    stats::Real confidence;
    stats::Real draw_rate;
    stats::Real stalemate_rate;
    stats::Real unfinished_rate;
    std::vector<PlayerSummary> players;
    std::vector<PlayerSummary> seats;
    std::vector<Comparison> comparisons;
    struct {
        stats::Real mean, sd;
        std::optional<stats::Interval> ci;  // of the mean; not under duplicate deals
        stats::Count min, median, p95, max;
        std::optional<std::vector<stats::Histogram::Bin>> histogram;
    } turns;
    Minutes minutes;
    std::vector<MeasureSummary> measures;

    // The mean of the measure "rounds", if the game has it and some games took more than one.
    stats::Real rounds_of_match() const;
};

Summary summarize(const Tally& tally, double confidence, const Pace& pace = {});

// A long computation calls this often, and is stopped when the call throws.
using Poll = std::function<void()>;

// The summary of an exact answer that is not solved yet, with every figure undefined.
Summary unsolved(unsigned seats);

// One comparison for each pair of players, in list order, with the difference of their win rates.
std::vector<Comparison> compare_all(const std::vector<PlayerSummary>& players);

// Whether every player's win-rate interval lies within `half_width` of the rate.
bool is_precise(const Tally& tally, double confidence, double half_width);

}  // namespace cardlab::games
