#include "games/uno/lanes/engine.hpp"

#include <set>

#include "games/uno/lanes/batch.hpp"
#include "games/uno/lanes/tables.hpp"
#include "games/uno/referee.hpp"
#include "support/checks.hpp"
#include "support/engines.hpp"
#include "support/runs.hpp"

namespace cardlab::uno {
namespace {

using namespace support;

TEST_CASE("UNO plays in lanes only where the lanes know the whole table") {
    const auto in_lanes = [](const char* table) {
        return plays_in_lanes(setup_of(plan_of("uno", table)));
    };
    CHECK(in_lanes("player=actr:strategy=random player=none rules=house:target=500"));
    for (const char* table :
         {"deck=uno98", "shuffle=riffle", "rules=official:must_play=off", "player=actr:copies=2",
          "player=perfect:slots=7,copies=2", "player=decay:attention=0.9,copies=2",
          "player=none:strategy=expert,copies=2", "player=none:bluff=0.1,copies=2",
          "player=none:challenge=0.1,copies=2", "player=none:miss_call=0.1,copies=2"})
        CHECK_MESSAGE(!in_lanes(table), std::string(table));
}

TEST_CASE("UNO's lanes agree with the general engine") {
    // Duplicate games are not independent, which the comparison needs.
    for (const std::string& table : lane_tables(30, 31))
        check_engines_agree("uno", replaced(table, " seating=rotate", ""), 100'000);
}

TEST_CASE("a game of UNO in lanes does not depend on the games beside it") {
    for (const std::string& table : lane_tables(12, 32))
        check_tally_is_sum_of_outcomes("uno", table);
}

TEST_CASE("UNO's lanes keep the rules, event by event") {
    std::set<Event::Kind> kinds_seen;
    for (const std::string& table : lane_tables(80, 33)) {
        INFO(table);
        const plan::Plan plan = plan_of("uno", table);
        const games::Setup& setup = setup_of(plan);
        make_lane_engine(setup)->play(
            {0, 6}, nullptr, [&](std::uint64_t game, const games::Outcome& played) {
                std::vector<Event> events;
                REQUIRE(watch_in_lanes(setup, game, [&](const Event& event) {
                            events.push_back(event);
                        }) == played);
                for (const Event& event : events) kinds_seen.insert(event.kind);
                Referee(setup, played, std::move(events)).check_game();
            });
    }
    // Every kind of event occurs but the two that habits cause, and a stalemate.
    CHECK(kinds_seen.size() == static_cast<std::size_t>(Event::Kind::kStalemate) - 2);
}

TEST_CASE(
    "in lanes, a discard is recalled as its memory says, also once the clock has been set back") {
    for (const auto& [spec, chance_at] :
         std::vector<std::pair<std::string, std::function<double(double)>>>{
             {"decay:half_life=4", [](double age) { return std::exp2(-age / 4); }},
             {"power:exponent=0.3", [](double age) { return std::pow(1 + age, -0.3); }},
             {"random:p=0.3", [](double /*age*/) { return 0.3; }}}) {
        INFO(spec);
        const plan::Plan plan =
            plan_of("uno", "rules=house:hand=25 max_turns=300 player=" + spec + ",copies=2");
        const auto batch = std::make_unique<in_lanes::Batch>(setup_of(plan));
        batch->play({0, 800}, true);
        // Only the first recall from that turn on is looked at, so that the cards are independent.
        for (const unsigned from_turn : {20U, 256U}) {
            double surplus = 0;
            double variance = 0;
            for (const std::vector<Event>& events : batch->events()) {
                std::vector<std::pair<Card, unsigned>> laid_in;
                unsigned turn = 0;
                for (const Event& event : events) {
                    if (event.kind == Event::Kind::kTurn) turn = event.number;
                    if (event.kind == Event::Kind::kPlay || event.kind == Event::Kind::kFirstCard)
                        laid_in.emplace_back(event.cards[0], turn);
                    if (event.kind == Event::Kind::kReshuffle) laid_in = {laid_in.back()};
                    if (event.kind != Event::Kind::kRecall || turn < from_turn) continue;
                    laid_in.pop_back();  // the top card is in sight
                    for (const auto& [card, laid] : laid_in) {
                        const double chance = chance_at(turn - laid);
                        surplus +=
                            static_cast<double>(std::ranges::count(event.cards, card)) - chance;
                        variance += chance * (1 - chance);
                    }
                    break;
                }
            }
            CHECK(variance > 20);
            CHECK(within_chance(surplus, 0, std::sqrt(variance)));
        }
    }
}

}  // namespace
}  // namespace cardlab::uno
