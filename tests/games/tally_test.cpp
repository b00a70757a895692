#include "games/summary.hpp"
#include "io/json.hpp"
#include "results/work_json.hpp"
#include "support/checks.hpp"

namespace cardlab::games {
namespace {

using namespace support;

TEST_CASE("shares split ties, and unfinished games have no winner") {
    Tally tally({}, 3);
    for (const unsigned winners : {0b001U, 0b011U, 0b111U, 0U}) {
        tally.record({.seating = {2, 0, 1},
                      .winners = winners,
                      .ending = winners == 0 ? Ending::kUnfinished : Ending::kPlayedOut});
    }
    const Summary summary = summarize(tally, 0.95);
    CHECK(summary.players[2].wins == 1U);
    CHECK(summary.players[2].ties == 2U);
    CHECK(summary.players[2].win_share.value() == close_to((1 + 1.0 / 2 + 1.0 / 3) / 4));
    CHECK(summary.seats[2].win_share.value() == close_to(1.0 / 12));
    CHECK(summary.draw_rate == 0.5);
    CHECK(summary.unfinished_rate == 0.25);
}

constexpr Measures kCounted = {{"slips"}, {"deals", Measure::kPerGame, "seconds_per_deal"}};

// Player 0 slips once in the first seat, and three times in the second.
Tally two_games() {
    Tally tally(kCounted, 2);
    for (const std::uint8_t seat : {0, 1}) {
        Outcome outcome = {.seating = {seat, static_cast<std::uint8_t>(1 - seat)}};
        outcome.per_player[kCounted.per_player("slips")][seat] = 1U + 2U * seat;
        outcome.per_game[kCounted.per_game("deals")] = 2U + 2U * seat;
        tally.record(outcome, {.seconds_each = {30}});
    }
    return tally;
}

TEST_CASE("a measure follows its player from seat to seat, and a timed one gives the minutes") {
    const Summary summary = summarize(two_games(), 0.95, {.seconds_each = {30}});
    CHECK(summary.players[0].measure("slips")->mean == 2);
    CHECK(summary.players[0].measure("slips")->sd.value() == close_to(std::sqrt(2.0)));
    CHECK(summary.players[1].measure("slips")->mean == 0);
    CHECK(summary.seats[1].measure("slips")->mean == 1.5);
    CHECK(summary.measures[0].mean == 3);
    CHECK(summary.minutes.mean == 1.5);
    CHECK(summary.minutes.p95 == 2);
}

TEST_CASE("a measure that a saved run lacks is absent, and stays so when games are added") {
    Tally older({}, 2);
    older.record({.seating = {0, 1}});
    results::Work work =
        results::load_work(results::save_work({Ranges({0, 1}), older}), Tally(kCounted, 2));
    work.add({Ranges({1, 3}), two_games()});
    const Summary summary = summarize(std::get<Tally>(work.tally), 0.95);
    CHECK(summary.games == 3U);
    CHECK(summary.players[0].measure("score") != nullptr);
    CHECK(summary.players[0].measure("slips") == nullptr);
    CHECK(summary.measures.empty());
    CHECK(!results::save_work(work)["players"][0].contains("slips"));
}

}  // namespace
}  // namespace cardlab::games
