#include "games/flip/fit/goodness.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "stats/distributions.hpp"

namespace cardlab::flip {
namespace {

// Neighboring bands of age, taken together.
struct PooledBands {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    double chances = 0;
    double matches = 0;
    double expected = 0;

    void add(const AgeBand& band) {
        to = band.to;
        chances += static_cast<double>(band.chances);
        matches += static_cast<double>(band.matches);
        expected += static_cast<double>(band.chances) * band.fitted[0];
    }
    bool is_large_enough() const { return std::min(expected, chances - expected) >= 5; }
    double pearson() const {
        return std::pow(matches - expected, 2) / (expected * (1 - expected / chances));
    }

    std::string in_words() const {
        return fmt::format(
            "at {} the player matched {:.0f}% where it predicts {:.0f}%",
            from == to ? fmt::format("age {}", from) : fmt::format("ages {} to {}", from, to),
            100 * matches / chances, 100 * expected / chances);
    }
};

// The oldest bands join the last pool if they are too few for one of their own.
std::vector<PooledBands> pooled(std::span<const AgeBand> bands) {
    std::vector<PooledBands> pools;
    std::size_t first_unpooled = 0;
    PooledBands open;
    for (std::size_t at = 0; at < bands.size(); ++at) {
        if (at == first_unpooled) open = {bands[at].from};
        open.add(bands[at]);
        if (!open.is_large_enough()) continue;
        pools.push_back(open);
        first_unpooled = at + 1;
    }
    for (std::size_t at = first_unpooled; at < bands.size() && !pools.empty(); ++at)
        pools.back().add(bands[at]);
    return pools;
}

}  // namespace

Goodness test_goodness(std::span<const AgeBand> bands) {
    constexpr double kClearlyOff = 6;  // two and a half standard errors, squared
    const std::vector<PooledBands> pools = pooled(bands);
    if (pools.empty()) return {};
    const double worst = std::ranges::max(pools, {}, &PooledBands::pearson).pearson();
    double statistic = 0;
    std::vector<std::string> misses;
    for (const PooledBands& pool : pools) {
        statistic += pool.pearson();
        if (pool.pearson() >= std::min(worst, std::max(kClearlyOff, worst / 4)))
            misses.push_back(pool.in_words());
    }
    // The parameters are fitted to all flips, of which these are few. They take up about one degree
    // of freedom.
    const std::uint64_t df = std::max<std::size_t>(1, pools.size() - 1);
    return {statistic, df, std::exp(stats::log_chi_square_tail(statistic, static_cast<double>(df))),
            joined(misses, "; ")};
}

}  // namespace cardlab::flip
