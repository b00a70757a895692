#include "games/measure_tally.hpp"

#include <map>
#include <utility>

namespace cardlab::games {

RequestedTally::RequestedTally(const Measures& declared) : first_(declared.always().size()) {
    for (const Measure& measure : declared.on_request()) measures.push_back({measure.name});
}

void RequestedTally::record_counts(const Outcome& outcome, unsigned seat, bool ends_block) {
    for (std::size_t at = 0; at < measures.size(); ++at) {
        const std::uint32_t count = outcome.per_player[first_ + at][seat];
        Sums& sums = *measures[at].sums;
        sums.of_games.record(count);
        sums.in_open_block += count;
        if (ends_block) sums.of_blocks.record(std::exchange(sums.in_open_block, 0));
    }
}

RequestedSummary RequestedTally::summary(std::uint64_t games, unsigned block_size,
                                         double confidence) const {
    RequestedSummary summary;
    for (const auto& [name, sums] : measures) {
        if (!sums) continue;
        auto ci = stats::mean_interval(sums->of_blocks, games / block_size, confidence);
        if (ci) ci = {ci->low / block_size, ci->high / block_size};
        summary.measures.push_back(
            {name, sums->of_games.mean(games), sums->of_games.sd(games), ci});
    }
    std::map<std::uint64_t, LagSummary> by_lag;
    for (const auto [lag, count] : hits_.bins()) by_lag[lag] = {lag, count, 0};
    for (const auto [lag, count] : misses_.bins())
        by_lag[lag] = {lag, by_lag[lag].chances + count, count};
    for (const auto& entry : by_lag) summary.lags.push_back(entry.second);
    return summary;
}

}  // namespace cardlab::games
