// Tests and intervals for wins, where several identical players may count as one group.
#pragma once

#include <span>

#include "games/tally.hpp"
#include "stats/intervals.hpp"

namespace cardlab::games {

// Players, by their place in the list.
using PlayerList = std::span<const unsigned>;

// The log p-value of the hypothesis that each player of `a` is as likely to be the sole winner as
// each player of `b`.
double log_p_of_equal_wins(const Tally& tally, PlayerList a, PlayerList b);

// The interval for `share`, the players' mean win share, at the normal quantile z. Where games are
// drawn the interval is somewhat too wide, since the tally does not say who shared a first place.
stats::Interval mean_share_interval(const Tally& tally, PlayerList players, double share, double z);

}  // namespace cardlab::games
