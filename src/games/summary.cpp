#include "games/summary.hpp"

#include <algorithm>
#include <cmath>

#include "games/block_intervals.hpp"
#include "games/win_tests.hpp"
#include "stats/distributions.hpp"

namespace cardlab::games {
namespace {

PlayerSummary summarize_player(const PlayerTally& tally, std::uint64_t games, double z) {
    PlayerSummary record;
    const std::uint64_t wins = tally.firsts[1];
    record.wins = wins;
    record.ties = games - wins - tally.firsts[0];
    for (const auto& [name, sums] : tally.measures) {
        if (sums) record.measures.push_back({name, sums->mean(games), sums->sd(games)});
    }
    if (games == 0) return record;
    double share = 0;
    double square = 0;
    for (std::size_t among = 1; among < tally.firsts.size(); ++among) {
        const double rate = static_cast<double>(tally.firsts[among]) / static_cast<double>(games);
        share += rate / static_cast<double>(among);
        square += rate / static_cast<double>(among * among);
    }
    record.win_rate = stats::ratio(wins, games);
    record.win_rate_ci = stats::wilson(wins, games, z);
    record.win_share = share;
    record.win_share_ci =
        stats::wilson_for_mean(share, std::max(0.0, square - share * share), games, z);
    return record;
}

void test_comparisons(const Tally& tally, double z, Summary& summary) {
    std::vector<double> log_p;
    for (Comparison& pair : summary.comparisons) {
        pair.difference_ci = stats::difference_interval(
            tally.players[pair.a].firsts[1], tally.players[pair.b].firsts[1], tally.games, z);
        log_p.push_back(log_p_of_equal_wins(tally, {&pair.a, 1}, {&pair.b, 1}));
    }
    if (tally.blocks) use_blocks(tally, z, summary);
    const std::vector<double> adjusted = stats::holm(log_p);
    for (std::size_t at = 0; at < adjusted.size(); ++at)
        summary.comparisons[at].p_holm = adjusted[at];
}

Minutes minutes_of(const Tally& tally, const Pace& pace) {
    const auto of_turns = [&](auto turns) {
        return static_cast<double>(turns) * pace.seconds_per_turn / 60;
    };
    if (!tally.seconds) {
        return {of_turns(*tally.turns.mean(tally.games)),
                of_turns(tally.turn_counts.percentile(50)),
                of_turns(tally.turn_counts.percentile(95))};
    }
    std::array<double, kMaxGameMeasures> means{};
    for (std::size_t at = 0; at < tally.measures.size(); ++at)
        means[at] = *stats::ratio(tally.measures[at].sums.value_or(0), tally.games);
    return {pace.seconds_for(means) / 60, static_cast<double>(tally.seconds->percentile(50)) / 60,
            static_cast<double>(tally.seconds->percentile(95)) / 60};
}

}  // namespace

const MeasureSummary* PlayerSummary::measure(std::string_view name) const {
    const auto found = std::ranges::find(measures, name, &MeasureSummary::name);
    return found == measures.end() ? nullptr : &*found;
}

stats::Real Summary::rounds_of_match() const {
    const auto found = std::ranges::find(measures, "rounds", &MeasureSummary::name);
    return found != measures.end() && found->mean > 1 ? found->mean : std::nullopt;
}

std::vector<Comparison> compare_all(const std::vector<PlayerSummary>& players) {
    std::vector<Comparison> comparisons;
    for (unsigned a = 0; a < players.size(); ++a) {
        for (unsigned b = a + 1; b < players.size(); ++b) {
            const stats::Real rate_a = players[a].win_rate;
            const stats::Real rate_b = players[b].win_rate;
            comparisons.push_back(
                {a, b, rate_a && rate_b ? stats::Real(*rate_a - *rate_b) : stats::Real(), {}, {}});
        }
    }
    return comparisons;
}

Summary summarize(const Tally& tally, double confidence, const Pace& pace) {
    const double z = stats::two_sided_z(confidence);
    const std::uint64_t games = tally.games;
    Summary summary;
    summary.games = games;
    summary.independent_games = static_cast<double>(games);
    summary.confidence = confidence;
    summary.draw_rate = stats::ratio(tally.draws, games);
    summary.stalemate_rate = stats::ratio(tally.stalemates, games);
    summary.unfinished_rate = stats::ratio(tally.unfinished, games);
    for (const auto& player : tally.players) {
        summary.players.push_back(summarize_player(player, games, z));
    }
    for (const auto& seat : tally.seats) summary.seats.push_back(summarize_player(seat, games, z));
    summary.comparisons = compare_all(summary.players);
    if (games > 0) test_comparisons(tally, z, summary);
    for (const auto& [name, sum] : tally.measures) {
        if (sum) summary.measures.push_back({name, stats::ratio(*sum, games)});
    }
    for (std::size_t at = 0; tally.requested && at < tally.requested->size(); ++at)
        summary.players[at].requested =
            (*tally.requested)[at].summary(games, tally.block_size(), confidence);
    summary.turns.histogram = tally.turn_counts.bins();
    if (games == 0) return summary;
    summary.turns.mean = tally.turns.mean(games);
    summary.turns.sd = tally.turns.sd(games);
    if (!tally.blocks) summary.turns.ci = stats::mean_interval(tally.turns, games, confidence);
    summary.turns.min = tally.turn_counts.min();
    summary.turns.median = tally.turn_counts.percentile(50);
    summary.turns.p95 = tally.turn_counts.percentile(95);
    summary.turns.max = tally.turn_counts.max();
    summary.minutes = minutes_of(tally, pace);
    return summary;
}

Summary unsolved(unsigned seats) {
    Summary summary;
    summary.players.resize(seats);
    for (PlayerSummary& player : summary.players) player.measures = {{"score"}};
    summary.seats = summary.players;
    summary.comparisons = compare_all(summary.players);
    return summary;
}

bool is_precise(const Tally& tally, double confidence, double half_width) {
    return tally.games > 0 &&
           std::ranges::all_of(
               summarize(tally, confidence).players, [&](const PlayerSummary& player) {
                   return std::max(*player.win_rate - player.win_rate_ci->low,
                                   player.win_rate_ci->high - *player.win_rate) <= half_width;
               });
}

}  // namespace cardlab::games
