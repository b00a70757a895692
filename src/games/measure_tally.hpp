// The sums of a game's measures, and the figures that follow from them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "games/outcome.hpp"
#include "stats/histogram.hpp"
#include "stats/intervals.hpp"
#include "stats/moments.hpp"

namespace cardlab::games {

// The sums of one measure. They are absent if any of the games was saved without the measure.
template <class Sums>
struct MeasureTally {
    const char* name;
    std::optional<Sums> sums = Sums();
};

template <class Sums, class... More>
void visit_measures(auto&& visit, Sums& first, More&... more) {
    for (std::size_t at = 0; at < first.size(); ++at)
        visit(first[at].name, first[at].sums, more[at].sums...);
}

struct MeasureSummary {
    std::string_view name;
    stats::Real mean = {};
    stats::Real sd = {};                     // per player only
    std::optional<stats::Interval> ci = {};  // of the mean, on request only
};

// How often a player missed a card that had last been seen `lag` turns before.
struct LagSummary {
    std::uint64_t lag = 0;
    std::uint64_t chances = 0;
    std::uint64_t misses = 0;
};

// What --measures reports for one player, simulated or real.
struct RequestedSummary {
    std::vector<MeasureSummary> measures;
    std::vector<LagSummary> lags;
};

// One player's sums of the measures that only --measures reports. Their means have intervals, so
// the sums are also kept over blocks of duplicate deals, which are the independent units.
class RequestedTally {
public:
    struct Sums {
        stats::Moments of_games = {};
        stats::Moments of_blocks = {};
        std::uint32_t in_open_block = 0;

        static void fields(auto&& visit, auto&... self) {
            visit("games", self.of_games...);
            visit("blocks", self.of_blocks...);
        }
    };

    std::vector<MeasureTally<Sums>> measures;

    explicit RequestedTally(const Measures& declared);

    void record_counts(const Outcome& outcome, unsigned seat, bool ends_block);
    void record(const RecallTest& test) { (test.missed ? misses_ : hits_).record(test.lag); }

    RequestedSummary summary(std::uint64_t games, unsigned block_size, double confidence) const;

    static void fields(auto&& visit, auto&... self) {
        visit_measures(visit, self.measures...);
        visit("hits_by_lag", self.hits_...);
        visit("misses_by_lag", self.misses_...);
    }

private:
    std::size_t first_;  // the place of the first measure in Outcome::per_player
    stats::Histogram hits_;
    stats::Histogram misses_;
};

}  // namespace cardlab::games
