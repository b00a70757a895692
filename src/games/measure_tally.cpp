#include "games/measure_tally.hpp"

#include <map>
#include <utility>

namespace cardlab::games {

DetailTally::DetailTally(std::span<const Measure> counted) {
    for (const Measure& measure : counted) measures.push_back({measure.name});
}

void DetailTally::record_counts(const Details& details, unsigned seat, bool ends_block) {
    for (std::size_t at = 0; at < measures.size(); ++at) {
        Sums& sums = measures[at];
        sums.of_games.record(details.counts[at][seat]);
        sums.in_open_block += details.counts[at][seat];
        if (ends_block) sums.of_blocks.record(std::exchange(sums.in_open_block, 0));
    }
}

DetailSummary summarize(const DetailTally& tally, std::uint64_t games, unsigned block_size,
                        double confidence) {
    DetailSummary summary;
    for (const DetailTally::Sums& sums : tally.measures) {
        auto ci = stats::mean_interval(sums.of_blocks, games / block_size, confidence);
        if (ci) ci = {ci->low / block_size, ci->high / block_size};
        summary.measures.push_back(
            {sums.name, sums.of_games.mean(games), sums.of_games.sd(games), ci});
    }
    std::map<std::uint64_t, DetailSummary::Lag> by_lag;
    for (const auto [lag, count] : tally.hits.bins()) by_lag[lag] = {lag, count, 0};
    for (const auto [lag, count] : tally.misses.bins())
        by_lag[lag] = {lag, by_lag[lag].chances + count, count};
    for (const auto& entry : by_lag) summary.lags.push_back(entry.second);
    return summary;
}

}  // namespace cardlab::games
