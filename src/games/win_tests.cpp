#include "games/win_tests.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "stats/distributions.hpp"

namespace cardlab::games {
namespace {

std::uint64_t sole_wins(const Tally& tally, PlayerList players) {
    std::uint64_t wins = 0;
    for (const unsigned player : players) wins += tally.players[player].firsts[1];
    return wins;
}

const BlockTally::Margins& margins_between(const BlockTally& blocks, std::size_t a, std::size_t b) {
    const std::size_t first = std::min(a, b);
    const std::size_t earlier_pairs = first * (2 * blocks.players.size() - first - 1) / 2;
    return blocks.pairs[earlier_pairs + std::max(a, b) - first - 1];
}

// The sum over blocks of (the sole wins of a) x (the sole wins of b). The tally has the squares of
// each player's wins and of each difference, and 2xy = x^2 + y^2 - (x - y)^2.
double sum_of_products(const BlockTally& blocks, PlayerList a, PlayerList b) {
    Wide twice = 0;
    for (const unsigned x : a) {
        for (const unsigned y : b) {
            twice += blocks.players[x].wins + blocks.players[y].wins -
                     (x == y ? 0 : margins_between(blocks, x, y).squares);
        }
    }
    return static_cast<double>(twice) / 2;
}

// Between equal players, a block's margin has a mean of 0. This is the normal approximation for the
// sum of the margins, less a continuity correction of half a typical step.
double log_p_in_blocks(const Tally& tally, PlayerList a, PlayerList b) {
    const BlockTally& blocks = *tally.blocks;
    // Each group is weighted by the size of the other, so that the margin compares their means.
    const auto weight_of_a = static_cast<double>(b.size());
    const auto weight_of_b = static_cast<double>(a.size());
    const double margin = weight_of_a * static_cast<double>(sole_wins(tally, a)) -
                          weight_of_b * static_cast<double>(sole_wins(tally, b));
    const double squares = weight_of_a * weight_of_a * sum_of_products(blocks, a, a) +
                           weight_of_b * weight_of_b * sum_of_products(blocks, b, b) -
                           2 * weight_of_a * weight_of_b * sum_of_products(blocks, a, b);
    if (squares <= 0) return 0;
    const double correction =
        a.size() + b.size() == 2
            ? squares / static_cast<double>(margins_between(blocks, a[0], b[0]).sizes)
            : weight_of_a + weight_of_b;
    return stats::log_normal_two_sided(std::max(0.0, std::abs(margin) - correction) /
                                       std::sqrt(squares));
}

}  // namespace

// Under the null hypothesis, given that a player of either group won, each of those players is
// equally likely to be the winner. The binomial test is therefore exact, and for groups of equal
// size it is the sign test.
double log_p_of_equal_wins(const Tally& tally, PlayerList a, PlayerList b) {
    if (tally.blocks) return log_p_in_blocks(tally, a, b);
    const std::uint64_t wins = sole_wins(tally, a);
    const std::uint64_t trials = wins + sole_wins(tally, b);
    if (a.size() == b.size()) return stats::log_sign_test(wins, trials);
    const double chance = static_cast<double>(a.size()) / static_cast<double>(a.size() + b.size());
    return std::min(0.0,
                    std::numbers::ln2 + std::min(stats::log_binomial_lower(wins, trials, chance),
                                                 stats::log_binomial_upper(wins, trials, chance)));
}

// The group's total share lies in [0, 1], so it has a Wilson interval. Dividing that interval by
// the group's size gives the interval of the mean.
stats::Interval mean_share_interval(const Tally& tally, PlayerList players, double share,
                                    double z) {
    const auto copies = static_cast<double>(players.size());
    const double total = std::min(1.0, copies * share);
    const std::uint64_t units = tally.games / tally.block_size();
    double variance = total * (1 - total);
    if (tally.blocks && tally.draws == 0 && units > 1) {
        const auto count = static_cast<double>(units);
        const double mean_square = sum_of_products(*tally.blocks, players, players) /
                                   (count * tally.block_size() * tally.block_size());
        variance = std::max(0.0, mean_square - total * total) * count / (count - 1);
    }
    const stats::Interval of_total = stats::wilson_for_mean(total, variance, units, z);
    return {std::min(of_total.low / copies, share), std::max(of_total.high / copies, share)};
}

}  // namespace cardlab::games
