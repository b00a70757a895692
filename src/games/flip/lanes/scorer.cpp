#include "games/flip/lanes/scorer.hpp"

#include <algorithm>
#include <bit>

#include "base/fields.hpp"

namespace cardlab::flip::in_lanes {
namespace {

// The moments of `start + matches` in some games. The matches of all other lanes are 0.
stats::Moments score_moments(const BlockBytes& matches, std::uint64_t start, std::uint64_t games) {
    std::uint32_t sum = 0;
    std::uint32_t squares = 0;
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane) {
        sum += matches.lane(lane);
        squares += matches.lane(lane) * matches.lane(lane);
    }
    return {games * start + sum, games * start * start + 2 * start * sum + squares};
}

std::uint64_t games_in(std::uint64_t lanes) {
    return static_cast<std::uint64_t>(std::popcount(lanes));
}

}  // namespace

Scorer::Scorer(const games::Config& config) : players_(config.seats()) {
    for (unsigned player = 0; player < players_; ++player)
        head_starts_[player] = config.players[player].options.small_count("head_start");
    const std::uint32_t largest = std::ranges::max(head_starts_);
    for (unsigned player = 0; player < players_; ++player)
        handicaps_[player] = std::min(largest - head_starts_[player], kMaxPairs + 1);
}

games::Outcome Scorer::outcome_of(const BlockOutcomes& outcomes, std::size_t lane) const {
    games::Outcome outcome = {.seating = games::kAsListed, .turns = outcomes.turns[lane]};
    for (unsigned seat = 0; seat < players_; ++seat) {
        const std::uint8_t player = outcome.seating[seat] = outcomes.seating[seat].lane(lane);
        outcome.scores()[seat] = head_starts_[player] + outcomes.matches[player].lane(lane);
    }
    if (outcomes.pairs_left.lane(lane) > 0) {
        outcome.ending = games::Ending::kUnfinished;
    } else {
        outcome.find_winners(players_);
    }
    return outcome;
}

[[gnu::flatten]] void Scorer::add_to(games::Tally& tally, const BlockOutcomes& outcomes,
                                     Range counted) const {
    BlockBytes is_counted;
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane)
        is_counted.lane(lane) = static_cast<std::uint8_t>(lane);
    for (Bytes& lane : is_counted)
        lane = all_bits(without(lane < counted.end, lane < counted.begin));
    const auto is_finished = [&](std::size_t part) {
        return (is_counted[part] < 0) & (outcomes.pairs_left[part] == 0);
    };
    const auto standing = [&](unsigned player, std::size_t part) {
        return outcomes.matches[player][part] - handicaps_[player];
    };
    const BlockBytes best = block_of([&](std::size_t part) {
        Bytes highest = standing(0, part);
        for (unsigned player = 1; player < players_; ++player)
            highest = max(highest, standing(player, part));
        return highest;
    });
    const auto is_first = [&](unsigned player, std::size_t part) {
        return is_finished(part) & (standing(player, part) == best[part]);
    };
    const BlockBytes winners = block_of([&](std::size_t part) {
        Bytes number = 0;
        for (unsigned player = 0; player < players_; ++player)
            number = plus_one(is_first(player, part), number);
        return number;
    });
    std::array<std::uint64_t, kMaxPlayers + 1> won_by{};  // lanes, by the number of winners
    for (unsigned number = 1; number <= players_; ++number)
        won_by[number] =
            lanes::lanes_in_block([&](std::size_t part) { return winners[part] == number; });

    const std::uint64_t finished = lanes::lanes_in_block(is_finished);
    tally.games += counted.size();
    tally.draws += games_in(finished & ~won_by[1]);
    tally.unfinished += counted.size() - games_in(finished);
    for (unsigned player = 0; player < players_; ++player) {
        const std::uint64_t in_first_place =
            lanes::lanes_in_block([&](std::size_t part) { return is_first(player, part); });
        for (unsigned seat = 0; seat < players_; ++seat) {
            const auto sits_there = [&](std::size_t part) {
                return (is_counted[part] < 0) & (outcomes.seating[seat][part] == player);
            };
            const std::uint64_t seated = lanes::lanes_in_block(sits_there);
            const BlockBytes matches = block_of([&](std::size_t part) {
                return when(sits_there(part), outcomes.matches[player][part]);
            });
            const stats::Moments scores =
                score_moments(matches, head_starts_[player], games_in(seated));
            for (games::PlayerTally* record : {&tally.players[player], &tally.seats[seat]}) {
                cardlab::add_to(*record->measures[0].sums, scores);
                record->firsts[0] += games_in(seated & ~in_first_place);
                for (unsigned number = 1; number <= players_; ++number)
                    record->firsts[number] += games_in(seated & in_first_place & won_by[number]);
            }
        }
    }
    stats::Moments turns;
    for (std::uint64_t lane = counted.begin; lane < counted.end; ++lane) {
        turns.record(outcomes.turns[lane]);
        tally.turn_counts.record(outcomes.turns[lane]);
    }
    cardlab::add_to(tally.turns, turns);
}

}  // namespace cardlab::flip::in_lanes
