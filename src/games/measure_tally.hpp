#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/outcome.hpp"
#include "stats/histogram.hpp"
#include "stats/intervals.hpp"
#include "stats/moments.hpp"

namespace cardlab::games {

// What --measures adds up for one player.
struct DetailTally {
    struct Sums {
        const char* name;
        stats::Moments of_games = {};
        stats::Moments of_blocks = {};  // which are the independent units
        std::uint32_t in_open_block = 0;

        static void fields(auto&& visit, auto&... self) {
            visit("games", self.of_games...);
            visit("blocks", self.of_blocks...);
        }
    };

    std::vector<Sums> measures;
    // By lag.
    stats::Histogram hits;
    stats::Histogram misses;

    explicit DetailTally(std::span<const Measure> counted);

    void record_counts(const Details& details, unsigned seat, bool ends_block);
    void record(const RecallTest& test) { (test.missed ? misses : hits).record(test.lag); }

    static void fields(auto&& visit, auto&... self) {
        for (std::size_t at = 0; at < first_of(self...).measures.size(); ++at)
            visit(first_of(self...).measures[at].name, self.measures[at]...);
        visit("hits_by_lag", self.hits...);
        visit("misses_by_lag", self.misses...);
    }

private:
    static const DetailTally& first_of(const DetailTally& first, const auto&... /*others*/) {
        return first;
    }
};

struct DetailSummary {
    struct Figure {
        std::string_view name;
        stats::Real mean;
        stats::Real sd;
        std::optional<stats::Interval> ci;
    };

    struct Lag {
        std::uint64_t lag = 0;
        std::uint64_t chances = 0;
        std::uint64_t misses = 0;
    };

    std::vector<Figure> measures;
    std::vector<Lag> lags;
};

DetailSummary summarize(const DetailTally& tally, std::uint64_t games, unsigned block_size,
                        double confidence);

}  // namespace cardlab::games
