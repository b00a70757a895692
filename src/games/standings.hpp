// Who is ahead in one result. Identical copies of a player differ by chance alone, so they are
// pooled into a group, and only groups are compared.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/config.hpp"
#include "games/summary.hpp"

namespace cardlab::games {

// A group's figures are the means over its players.
struct PlayerGroup {
    std::vector<unsigned> players;  // by their place in the list
    std::string name;               // as typed, less any copies=
    stats::Real win_rate = {};
    stats::Real win_share = {};
    std::optional<stats::Interval> win_share_ci = {};
    std::vector<MeasureSummary> requested_measures = {};
};

// The two groups with the highest rates of sole wins.
struct Lead {
    std::size_t first = 0;
    std::size_t second = 0;
    double margin = 0;
    stats::Real p_holm;     // Holm-corrected over all pairs of groups; empty if exact
    bool is_clear = false;  // beyond chance, or for an exact answer beyond rounding
};

enum class SeatEffect : std::uint8_t {
    kNotFound,
    kClear,
    kConfounded,  // different players have fixed seats
};

struct Standings {
    std::vector<PlayerGroup> groups;
    // The rest are empty until a game has been played.
    std::optional<Lead> lead = {};               // needs two groups
    std::optional<SeatEffect> seat_effect = {};  // needs two seats
    stats::Real even_share = {};                 // (1 - the unfinished rate) / seats
};

// `tally` is null for an exact answer.
Standings standings_of(const Config& config, const Summary& summary, const Tally* tally);

}  // namespace cardlab::games
