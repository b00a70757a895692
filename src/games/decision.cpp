#include "games/decision.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "stats/confidence_sequence.hpp"

namespace cardlab::games {
namespace {

// The sum over blocks of duplicate deals of the squared difference of the two players' shares.
double squares_in_blocks(const Tally& tally) {
    const double size = tally.block_size();
    const auto of_sole_wins = static_cast<double>(tally.blocks->pairs[0].squares);
    // A drawn game adds at most 1/2 to its block's difference. At a table of two it adds nothing.
    const double of_draws = size > 2 ? static_cast<double>(tally.draws) * size / 4 : 0;
    const double of_both =
        static_cast<double>(tally.blocks->players[0].shares + tally.blocks->players[1].shares) /
        (BlockTally::kWholeWin * BlockTally::kWholeWin);
    return std::min(std::pow(std::sqrt(of_sole_wins) + std::sqrt(of_draws), 2), of_both) /
           (size * size);
}

// The independent unit is a game, or a block of duplicate deals. The tally does not say who shared
// a first place, so among three or more players the squares are an upper bound.
stats::BoundedSums share_differences(const Tally& tally) {
    const std::size_t seats = tally.seats.size();
    double sum = 0;
    double squares = 0;
    for (std::size_t winners = 1; winners < seats; ++winners) {
        const auto first = static_cast<double>(tally.players[0].firsts[winners]);
        const auto second = static_cast<double>(tally.players[1].firsts[winners]);
        sum += (first - second) / static_cast<double>(winners);
        squares += (first + second) / static_cast<double>(winners * winners);
    }
    const double size = tally.block_size();
    return {static_cast<double>(tally.games) / size, sum / size,
            tally.blocks ? squares_in_blocks(tally) : squares};
}

}  // namespace

Decision decide(const Tally& tally, double margin, double confidence) {
    const stats::BoundedSums sums = share_differences(tally);
    Decision decision = {sums.count > 0 ? sums.sum / sums.count : 0,
                         stats::confidence_sequence(sums, confidence)};
    const auto [low, high] = decision.interval;
    if (low > 0) {
        decision.verdict = Decision::Verdict::kAhead;
    } else if (high < 0) {
        decision.verdict = Decision::Verdict::kBehind;
    } else if (low >= -margin && high <= margin) {
        decision.verdict = Decision::Verdict::kLevel;
    }
    return decision;
}

std::string_view name_of(Decision::Verdict verdict) {
    constexpr std::array<std::string_view, 3> kNames = {"ahead", "behind", "level"};
    return kNames[static_cast<std::size_t>(verdict)];
}

}  // namespace cardlab::games
