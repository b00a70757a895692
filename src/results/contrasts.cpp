#include "results/contrasts.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "results/summary.hpp"
#include "stats/distributions.hpp"

namespace cardlab::results {
namespace {

// A result's series, and its sweep with each value as text.
using CellKey = std::pair<std::string, std::map<std::string, std::string>>;

CellKey key_of(const Result& result) {
    CellKey key = {result.series, {}};
    for (const auto& [variable, value] : result.sweep) key.second[variable] = text_of(value);
    return key;
}

CellKey key_of_baseline(const Result& result) {
    const std::string& baseline = result.game().baseline;
    const std::size_t equals = baseline.find('=');
    CellKey key = key_of(result);
    key.second[baseline.substr(0, equals)] = baseline.substr(equals + 1);
    return key;
}

// Newcombe's interval, which joins the intervals of two independent shares. Cells share their
// random streams, which makes their difference vary less than that.
stats::Interval interval_of_difference(const games::PlayerSummary& a,
                                       const games::PlayerSummary& b) {
    const double difference = *a.win_share - *b.win_share;
    return {difference -
                std::hypot(*a.win_share - a.win_share_ci->low, b.win_share_ci->high - *b.win_share),
            difference + std::hypot(a.win_share_ci->high - *a.win_share,
                                    *b.win_share - b.win_share_ci->low)};
}

// Uses the pooled variance, since under the null hypothesis both cells come from one distribution.
double log_p_of_difference(const Contrast::Player& contrast, const games::Summary& a,
                           const games::Summary& b) {
    const double error =
        (contrast.ci->high - contrast.ci->low) / (2 * stats::two_sided_z(*a.confidence));
    const double between = std::pow(*contrast.difference / 2, 2) *
                           (1 / *a.independent_games + 1 / *b.independent_games);
    return stats::log_normal_two_sided(*contrast.difference / std::sqrt(error * error + between));
}

// The player's place in the baseline's list, or that list's size if it has none. A sweep over
// copies moves the players in the list, but not their names.
std::size_t counterpart_of(std::size_t player, const games::Config& cell,
                           const games::Config& baseline) {
    if (cell.seats() == baseline.seats()) return player;
    const auto namesake =
        std::ranges::find(baseline.players, cell.players[player].name, &games::PlayerConfig::name);
    return static_cast<std::size_t>(namesake - baseline.players.begin());
}

// The tests of one series, and where each one's corrected p-value goes.
struct Family {
    std::vector<double> log_p;
    std::vector<std::span<Contrast::Player>> players;
};

void set_against(ResultSummary& cell, const ResultSummary& baseline, Family& family) {
    const games::Summary& ours = *cell.game();
    const games::Summary& theirs = *baseline.game();
    cell.contrast = Contrast{baseline.result};
    std::vector<Contrast::Player>& players = cell.contrast->players;
    players.resize(ours.players.size());
    const bool are_mirrored = ours.players.size() == 2 && theirs.players.size() == 2 &&
                              ours.unfinished_rate == 0 && theirs.unfinished_rate == 0;
    cell.contrast->is_mirrored = are_mirrored;
    for (std::size_t at = 0; at < players.size(); ++at) {
        const std::size_t other = counterpart_of(at, cell.result->game(), baseline.result->game());
        if (other == theirs.players.size()) continue;
        const games::PlayerSummary& a = ours.players[at];
        const games::PlayerSummary& b = theirs.players[other];
        if (!a.win_share || !b.win_share) return;
        players[at].difference = *a.win_share - *b.win_share;
        if (!a.win_share_ci || !b.win_share_ci) continue;
        players[at].ci = interval_of_difference(a, b);
        if (are_mirrored && at == 1) continue;
        family.log_p.push_back(log_p_of_difference(players[at], ours, theirs));
        family.players.push_back(std::span(players).subspan(at, are_mirrored ? 2 : 1));
    }
}

}  // namespace

void add_contrasts(std::span<ResultSummary> results) {
    const auto has_baseline = [](const ResultSummary& each) {
        return each.game() != nullptr && !each.result->game().baseline.empty();
    };
    std::map<CellKey, const ResultSummary*> cells;
    for (const ResultSummary& each : results) {
        if (has_baseline(each)) cells[key_of(*each.result)] = &each;
    }
    std::map<std::string, Family> families;
    for (ResultSummary& each : results) {
        if (!has_baseline(each)) continue;
        const auto baseline = cells.find(key_of_baseline(*each.result));
        if (baseline != cells.end() && baseline->second != &each)
            set_against(each, *baseline->second, families[each.result->series]);
    }
    for (const auto& [series, family] : families) {
        const std::vector<double> adjusted = stats::holm(family.log_p);
        for (std::size_t at = 0; at < adjusted.size(); ++at) {
            for (Contrast::Player& player : family.players[at]) player.p_holm = adjusted[at];
        }
    }
}

}  // namespace cardlab::results
