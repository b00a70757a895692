#include "games/block_intervals.hpp"

#include <algorithm>
#include <cmath>

#include "stats/intervals.hpp"

namespace cardlab::games {
namespace {

struct Blocks {
    std::uint64_t count;
    double size;
    double z;

    // The sample variance of a rate across blocks. A block's rate is its total / (size x unit).
    double variance(double mean, Wide squares, double unit = 1) const {
        const auto n = static_cast<double>(count);
        const double spread =
            static_cast<double>(squares) / (n * size * size * unit * unit) - mean * mean;
        return count < 2 ? 0 : std::max(0.0, spread) * n / (n - 1);
    }

    void set_intervals(PlayerSummary& record, const BlockTally::Squares& squares) const {
        const double rate = *record.win_rate;
        const double share = *record.win_share;
        record.win_rate_ci = stats::wilson_for_mean(rate, variance(rate, squares.wins), count, z);
        record.win_share_ci = stats::wilson_for_mean(
            share, variance(share, squares.shares, BlockTally::kWholeWin), count, z);
    }

    // Wilson's interval, with -1 to 1 mapped onto 0 to 1.
    stats::Interval difference_interval(double difference, Wide squares) const {
        const stats::Interval unit = stats::wilson_for_mean(
            (difference + 1) / 2, variance(difference, squares) / 4, count, z);
        return {std::min(2 * unit.low - 1, difference), std::max(2 * unit.high - 1, difference)};
    }
};

}  // namespace

void use_blocks(const Tally& tally, double z, Summary& summary) {
    const std::size_t size = tally.seats.size();
    const Blocks blocks = {tally.games / size, static_cast<double>(size), z};
    for (std::size_t at = 0; at < size; ++at) {
        blocks.set_intervals(summary.players[at], tally.blocks->players[at]);
        blocks.set_intervals(summary.seats[at], tally.blocks->seats[at]);
    }
    // The effective sample size is the number of independent games that would give the first
    // player's share this standard error. The last term keeps the variance above 0, and blocks are
    // never worth less than a game each.
    const auto count = static_cast<double>(blocks.count);
    const double share = *summary.players[0].win_share;
    const double variance =
        blocks.variance(share, tally.blocks->players[0].shares, BlockTally::kWholeWin) +
        0.25 / count;
    summary.independent_games = std::max(count, count * share * (1 - share) / variance);

    auto margins = tally.blocks->pairs.begin();
    for (Comparison& pair : summary.comparisons)
        pair.difference_ci = blocks.difference_interval(*pair.difference, (margins++)->squares);
}

}  // namespace cardlab::games
