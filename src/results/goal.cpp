#include "results/goal.hpp"

#include <algorithm>

#include "bias/repeats.hpp"
#include "results/balance.hpp"

namespace cardlab::results {
namespace {

// The count at which the precision is checked next: an eighth more than `count`, in whole
// thousands, and rounded up to a whole block.
std::uint64_t next_precision_check(std::uint64_t count, unsigned block) {
    constexpr std::uint64_t kStep = 1000;
    const std::uint64_t next =
        (count / kStep + std::max<std::uint64_t>(1, count / (8 * kStep))) * kStep;
    return (next + block - 1) / block * block;
}

}  // namespace

std::uint64_t goal_of(const Result& result) {
    const std::optional<double> precision = result.precision();
    if (!precision) return result.count();
    std::uint64_t check = next_precision_check(0, result.block_size());
    while (check < result.work.done.end()) check = next_precision_check(check, result.block_size());
    if (result.work.done.size() == check &&
        !games::is_precise(*result.game_tally(), result.game().confidence, *precision)) {
        check = next_precision_check(check, result.block_size());
    }
    return std::min(check, result.count());
}

Ranges share_of(const Result& result, const Shard& shard) {
    const Ranges all({0, goal_of(result)});
    return shard.part ? all.share(*shard.part - 1, shard.of, result.block_size()) : all;
}

Ranges missing_from(const Result& result, const Shard& shard) {
    return share_of(result, shard).without(result.work.done);
}

std::uint64_t missing_repeats(const Result& result, const Shard& shard) {
    if (result.kind() != "shuffle" || shard.part.value_or(1) != 1) return 0;
    const std::uint64_t wanted = std::min(result.count(), bias::kMostRepeatsCompared);
    const bias::Design& design = result.shuffles().design;
    if (std::get<bias::Tally>(result.work.tally).repeats.indexes == wanted ||
        !bias::Needs(design).repeats) {
        return 0;
    }
    return bias::can_test_repeats(design, wanted) ? wanted : 0;
}

bool is_played(const RunState& run, const Shard& shard) {
    return std::ranges::all_of(run.results, [&](const Result& result) {
        return missing_from(result, shard).empty() && missing_repeats(result, shard) == 0;
    });
}

bool is_done(const RunState& run, const Shard& shard) {
    const auto is_over = [&](const Balance& balance) { return summarize(balance, run).is_over(); };
    return is_played(run, shard) && std::ranges::none_of(run.results, &Result::awaits_solving) &&
           std::ranges::all_of(run.balances, is_over);
}

}  // namespace cardlab::results
