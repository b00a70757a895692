#include "games/standings.hpp"

#include "games/win_tests.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::games {
namespace {

using namespace support;

// Each player wins so many games, always from the seat of its own number.
Standings standings_after(std::string_view players, const std::vector<unsigned>& wins,
                          double confidence = 0.95) {
    const Config config = plan_of("flip", players).results[0].game();
    Tally tally({}, config.seats());
    for (unsigned player = 0; player < wins.size(); ++player) {
        for (unsigned game = 0; game < wins[player]; ++game)
            tally.record({.seating = kAsListed, .winners = 1U << player});
    }
    return standings_of(config, summarize(tally, confidence), &tally);
}

TEST_CASE("a lead is clear once the sign test passes the confidence level") {
    // Five straight wins have p = 2/32, and six have 2/64.
    CHECK(!standings_after("player=none player=perfect", {0, 5}).lead.value().is_clear);
    const Lead lead = standings_after("player=none player=perfect", {0, 6}).lead.value();
    CHECK(lead.is_clear);
    CHECK(lead.first == 1);
    CHECK(!standings_after("player=none", {3}).lead);
}

TEST_CASE("identical copies are one group, which is tested against its fair share of the wins") {
    const Standings standings = standings_after("player=perfect:copies=2 player=none", {6, 4, 0});
    REQUIRE(standings.groups.size() == 2);
    CHECK(standings.groups[0].name == "perfect");
    CHECK(standings.groups[0].win_share == 0.5);
    CHECK(standings.lead.value().p_holm.value() == close_to(2 * std::pow(2.0 / 3, 10)));
}

TEST_CASE(
    "copies are pooled however they are written, but not in fixed seats or under other names") {
    const auto groups = [](std::string_view players) {
        return standings_after(players, {}).groups;
    };
    CHECK(groups("player=decay:copies=2,half_life=5 player=decay:half_life=5").size() == 1);
    CHECK(groups("player=decay:copies=2,half_life=5")[0].name == "decay:half_life=5");
    CHECK(groups("player=none player=perfect player=none")[0].players == std::vector{0U, 2U});
    CHECK(groups("player=none:copies=2 seating=fixed").size() == 2);
    CHECK(groups("player=none:name=A player=none:name=B").size() == 2);
}

TEST_CASE("the seats are judged at the run's own confidence") {
    // 60 of 100 is two standard errors from a half.
    CHECK(standings_after("player=none:copies=2", {60, 40}, 0.95).seat_effect ==
          SeatEffect::kClear);
    CHECK(standings_after("player=none:copies=2", {60, 40}, 0.99).seat_effect ==
          SeatEffect::kNotFound);
    CHECK(standings_after("player=none player=perfect seating=fixed", {90, 10}).seat_effect ==
          SeatEffect::kConfounded);
}

TEST_CASE("under duplicate deals a group's test and interval keep their levels") {
    // Four equal players, in blocks whose games mostly go to one of them.
    constexpr std::uint64_t kRuns = 600;
    const std::array<unsigned, 3> copies = {0, 1, 3};
    const std::array<unsigned, 1> other = {2};
    Rng rng(1, 0, Stream::kPlay);
    std::uint64_t rejected = 0;
    std::uint64_t missed = 0;
    for (std::uint64_t run = 0; run < kRuns; ++run) {
        Tally tally({}, 4, true);
        for (int block = 0; block < 150; ++block) {
            const unsigned favorite = rng.below(4);
            for (int game = 0; game < 4; ++game)
                tally.record({.seating = kAsListed,
                              .winners = 1U << (rng.below(4) == 0 ? rng.below(4) : favorite)});
        }
        const double share =
            static_cast<double>(tally.games - tally.players[2].firsts[1]) / 3 / 600;
        const stats::Interval ci = mean_share_interval(tally, copies, share, 1.959964);
        missed += std::uint64_t{ci.low > 0.25 || ci.high < 0.25};
        rejected += std::uint64_t{log_p_of_equal_wins(tally, copies, other) < std::log(0.05)};
    }
    // Taken as independent games, about a quarter of the runs would do each.
    CHECK(rate_agrees(missed, kRuns, 0.05));
    CHECK(rate_agrees(rejected, kRuns, 0.05));
}

}  // namespace
}  // namespace cardlab::games
