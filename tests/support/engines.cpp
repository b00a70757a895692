#include "support/engines.hpp"

#include <array>
#include <map>

#include "io/json.hpp"
#include "results/work_json.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::support {
namespace {

// Of two samples of `count` each.
void check_means(const stats::Moments& a, const stats::Moments& b, std::uint64_t count) {
    const double error = std::hypot(*a.sd(count), *b.sd(count)) / std::sqrt(count);
    CHECK(within_chance(*a.mean(count), *b.mean(count), error));
}

void check_counts(std::uint64_t a, std::uint64_t b, std::uint64_t trials) {
    check_means({a, a}, {b, b}, trials);
}

// The two-sample Kolmogorov-Smirnov test, at the level of five standard errors.
void check_distributions(const stats::Histogram& a, const stats::Histogram& b) {
    const std::array totals = {static_cast<double>(a.total()), static_cast<double>(b.total())};
    if (totals[0] == 0 || totals[1] == 0) return;
    std::map<std::uint64_t, double> steps;
    for (const auto [value, count] : a.bins())
        steps[value] += static_cast<double>(count) / totals[0];
    for (const auto [value, count] : b.bins())
        steps[value] -= static_cast<double>(count) / totals[1];
    double gap = 0;
    double widest = 0;
    for (const auto& step : steps) widest = std::max(widest, std::abs(gap += step.second));
    CHECK(widest <= 2.75 * std::sqrt(1 / totals[0] + 1 / totals[1]));
}

void check_records(const games::PlayerTally& a, const games::PlayerTally& b, std::uint64_t games) {
    for (std::size_t at = 0; at < a.firsts.size(); ++at)
        check_counts(a.firsts[at], b.firsts[at], games);
    for (std::size_t at = 0; at < a.measures.size(); ++at)
        check_means(*a.measures[at].sums, *b.measures[at].sums, games);
}

std::unique_ptr<games::LaneEngine> lanes_of(const plan::Plan& plan) {
    auto engine =
        games::lane_engine_for(std::get<games::Setup>(*plan.jobs[0]), games::kLatestStream);
    REQUIRE(engine != nullptr);
    return engine;
}

}  // namespace

void check_engines_agree(std::string_view game, const std::string& table, std::uint64_t turns) {
    INFO(table);
    lanes_of(plan_of(game, table));
    const double usual_turns = *game_summary(game, table + " games=20 stream=2").turns.mean;
    const auto games =
        std::clamp<std::uint64_t>(turns / std::llround(usual_turns), 100, turns / 20);
    const auto tally_of = [&](unsigned stream) {
        const std::string settings = fmt::format("{} games={} stream={}", table, games, stream);
        return *played(game, settings).results[0].game_tally();
    };
    const games::Tally general = tally_of(games::kGeneralStream);
    const games::Tally lanes = tally_of(games::kLatestStream);

    check_means(general.turns, lanes.turns, games);
    check_distributions(general.turn_counts, lanes.turn_counts);
    if (general.seconds) check_distributions(*general.seconds, *lanes.seconds);
    check_counts(general.draws, lanes.draws, games);
    check_counts(general.stalemates, lanes.stalemates, games);
    check_counts(general.unfinished, lanes.unfinished, games);
    for (std::size_t at = 0; at < general.players.size(); ++at) {
        check_records(general.players[at], lanes.players[at], games);
        check_records(general.seats[at], lanes.seats[at], games);
        if (!general.requested) continue;
        const auto& measures = (*general.requested)[at].measures;
        for (std::size_t which = 0; which < measures.size(); ++which) {
            INFO(std::string(measures[which].name));
            check_means(measures[which].sums->of_games,
                        (*lanes.requested)[at].measures[which].sums->of_games, games);
        }
    }
}

void check_tally_is_sum_of_outcomes(std::string_view game, const std::string& table) {
    INFO(table);
    const plan::Plan plan = plan_of(game, table);
    const games::Config& config = plan.results[0].game();
    const auto range = [&](std::uint64_t begin, std::uint64_t end) {
        return Range{begin * config.block_size(), end * config.block_size()};
    };
    games::Tally quick = config.empty_tally();
    const std::unique_ptr<games::LaneEngine> engine = lanes_of(plan);
    for (const Range part : {range(70, 150), range(5, 6), range(6, 70)}) engine->tally(part, quick);

    games::Tally one_by_one = config.empty_tally();
    std::uint64_t next = range(5, 150).begin;
    lanes_of(plan)->play(range(5, 150), nullptr,
                         [&](std::uint64_t index, const games::Outcome& outcome) {
                             REQUIRE(index == next++);
                             one_by_one.record(outcome, config.pace());
                         });
    CHECK(results::save_work({{}, quick}).dump() == results::save_work({{}, one_by_one}).dump());
}

}  // namespace cardlab::support
