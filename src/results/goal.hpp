// The remaining work is computed from a result alone, no matter which process did the earlier work.
#pragma once

#include <cstdint>

#include "results/result.hpp"

namespace cardlab::results {

// For a result that stops early: whether its games so far meet --precision or --decide.
bool is_settled(const Result& result);

// The number of games or shuffles to reach next. If the result stops early, the goal advances
// through a fixed series of counts until it is settled, so that threads and interruptions cannot
// change where a run stops.
std::uint64_t goal_of(const Result& result);

Ranges share_of(const Result& result, const Shard& shard);
Ranges missing_from(const Result& result, const Shard& shard);

// How many shuffles the `repeats` test still has to compare, or 0. The test cannot be divided, so
// the first shard runs all of it.
std::uint64_t missing_repeats(const Result& result, const Shard& shard);

// is_played says whether all games and shuffles are done. is_done also requires that all exact
// answers are solved and all balances are over.
bool is_played(const RunState& run, const Shard& shard);
bool is_done(const RunState& run, const Shard& shard);

}  // namespace cardlab::results
