#include "results/goal.hpp"

#include <algorithm>

#include "bias/repeats.hpp"
#include "games/decision.hpp"
#include "results/balance.hpp"

namespace cardlab::results {
namespace {

// The count at which the tally is looked at next: an eighth more than `count`, in whole steps, and
// rounded up to a whole block.
std::uint64_t next_look(std::uint64_t count, const games::Config& config) {
    const std::uint64_t step = config.precision ? 1000 : 50;
    const std::uint64_t next =
        (count / step + std::max<std::uint64_t>(1, count / (8 * step))) * step;
    const unsigned block = config.block_size();
    return (next + block - 1) / block * block;
}

}  // namespace

bool is_settled(const Result& result) {
    const games::Config& config = result.game();
    const games::Tally& tally = *result.game_tally();
    if (config.precision) return games::is_precise(tally, config.confidence, *config.precision);
    return games::decide(tally, *config.decision_margin, config.confidence).verdict.has_value();
}

std::uint64_t goal_of(const Result& result) {
    if (!result.stops_early()) return result.count();
    std::uint64_t look = next_look(0, result.game());
    while (look < result.work.done.end()) look = next_look(look, result.game());
    if (result.work.done.size() == look && !is_settled(result))
        look = next_look(look, result.game());
    return std::min(look, result.count());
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
