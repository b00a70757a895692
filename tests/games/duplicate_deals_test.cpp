#include <set>

#include "exec/runner.hpp"
#include "results/goal.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::games {
namespace {

using namespace support;

TEST_CASE("a block shares its deal, and moves the players one seat on") {
    const plan::Plan plan = plan_of("uno", "player=none:strategy=random,copies=3 seating=rotate");
    const auto& setup = std::get<Setup>(*plan.jobs[0]);
    const Engine engine = setup.type().engine(setup);
    std::set<Seating> first_seatings;
    for (std::uint64_t first = 0; first < 300; first += 3) {
        Outcome expected = engine(first);
        first_seatings.insert(expected.seating);
        for (const unsigned later : {1U, 2U}) {
            // Equal players play the very same game.
            expected.seating = {
                expected.seating[2], expected.seating[0], expected.seating[1], 3, 4, 5, 6, 7, 8, 9};
            REQUIRE(engine(first + later) == expected);
        }
    }
    CHECK(first_seatings.size() == 6);
}

TEST_CASE("intervals from blocks cover the exact values as often as they say") {
    constexpr int kRuns = 1500;
    for (const std::string table :
         {"player=perfect:strategy=optimal player=perfect pairs=8",
          "player=perfect:head_start=1 player=perfect:copies=2 pairs=6"}) {
        const Summary exact = game_summary("flip", table + " exact=on");
        const results::RunState run = played(
            "flip",
            fmt::format("{} seating=rotate games=600 seed={{s}} sweep=s=1:{}:1", table, kRuns));
        std::array<int, 4> covered{};
        const auto holds = [](const std::optional<stats::Interval>& interval, stats::Real value) {
            return interval->low <= *value && *value <= interval->high;
        };
        for (const results::ResultSummary& each : results::summarize(run).results) {
            const Summary& sample = *each.game();
            covered[0] += holds(sample.players[0].win_rate_ci, exact.players[0].win_rate);
            covered[1] += holds(sample.players[1].win_share_ci, exact.players[1].win_share);
            covered[2] += holds(sample.seats[0].win_share_ci, exact.seats[0].win_share);
            covered[3] +=
                holds(sample.comparisons[0].difference_ci, exact.comparisons[0].difference);
        }
        for (const int hits : covered) {
            INFO(table, ": ", hits);
            CHECK(rate_agrees(hits, kRuns, 0.95));
        }
    }
}

TEST_CASE("equal players with luck of their own are called unequal about once in twenty") {
    constexpr int kRuns = 1500;
    const results::RunState run = played(
        "flip", fmt::format("player=decay:half_life=3,name=a player=decay:half_life=3,name=b "
                            "pairs=7 seating=rotate games=600 seed={{s}} sweep=s=1:{}:1",
                            kRuns));
    int alarms = 0;
    for (const results::ResultSummary& each : results::summarize(run).results)
        alarms += each.standings.lead->is_clear;
    CHECK(rate_agrees(alarms, kRuns, 0.05));
}

TEST_CASE("counts, shards and precision all keep to whole blocks") {
    const std::string table = "player=perfect player=none player=decay seating=rotate ";
    const plan::Plan plan = plan_of("uno", table + "games=100");
    CHECK(plan.results[0].count() == 102);
    CHECK_SAYS(plan.notes.at(0), "102 games instead of 100");
    for (const std::uint64_t part : {1U, 2U, 3U, 4U})
        CHECK(results::share_of(plan.results[0], {part, 4}).size() % 3 == 0);

    const results::RunState run = played("uno", table + "precision=0.015");
    const Summary summary = *results::summarize(run).results[0].game();
    CHECK(*summary.games % 3 == 0);
    for (const PlayerSummary& player : summary.players)
        CHECK(player.win_rate_ci->high - *player.win_rate <= 0.015);
    CHECK(summary.games < game_summary("uno", table + "precision=0.015 seating=random").games);
}

}  // namespace
}  // namespace cardlab::games
