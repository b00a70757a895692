#include "games/flip/lanes/engine.hpp"

#include "games/flip/lanes/card_lifetimes.hpp"
#include "games/flip/referee.hpp"
#include "support/engines.hpp"
#include "support/runs.hpp"

namespace cardlab::flip {
namespace {

using namespace support;

// The tables that are most likely to go wrong, and then random ones.
std::vector<std::string> lane_tables(std::size_t count, std::uint64_t seed) {
    std::vector<std::string> tables = {
        "player=decay:copies=8 pairs=1",
        "player=perfect:copies=3 pairs=64",
        "player=none:copies=2 pairs=17 max_turns=300",
        "player=perfect:slots=127 player=random:p=0.05 pairs=64",
        ("player=decay:half_life=300,attention=0.02 player=power:exponent=0.1,attention=0.01 "
         "pairs=40"),
        "player=decay:half_life=2000,attention=0.03,slots=12 player=none pairs=30 max_turns=508",
        "player=perfect:head_start=1000 player=perfect:head_start=999 player=perfect pairs=5"};
    Rng rng(seed, 0, Stream::kPlay);
    const auto one_of = [&](const std::vector<std::string>& choices) {
        return choices[rng.below(choices.size())];
    };
    while (tables.size() < count) {
        std::string table = fmt::format(
            "pairs={} seed={}", 1 + rng.below(tables.size() % 2 == 0 ? 12 : 64), tables.size());
        for (unsigned seat = 1 + rng.below(rng.below(3) == 0 ? 8 : 3); seat > 0; --seat) {
            table += " player=" +
                     one_of({"perfect:name=p", "none:name=n", "decay:half_life=0.7",
                             "decay:half_life=8", "decay:half_life=150", "power:exponent=0.5",
                             "random:p=0.5", "random:p=0.9", "formula:survival=1/(1+age/40)"});
            table += one_of({"", "", "", ",attention=0.7", ",attention=0.05"});
            table += one_of({"", "", "", ",slots=1", ",slots=5", ",slots=33"});
            table += one_of({"", "", "", ",head_start=2"});
        }
        table += one_of({"", " seating=fixed"});
        table += one_of({"", "", " rules=classic:extra_turn=off"});
        table += one_of({"", "", "", " max_turns=40"});
        table += one_of({"", " measures=on"});
        tables.push_back(table);
    }
    return tables;
}

TEST_CASE("flip-pair plays in lanes only where the lanes know the whole table") {
    const auto in_lanes = [](const char* table) {
        return plays_in_lanes(std::get<games::Setup>(*plan_of("flip", table).jobs[0]));
    };
    CHECK(in_lanes("pairs=64 shuffle=riffle+fisher-yates"));
    for (const char* table :
         {"pairs=65", "deck=ranks52", "shuffle=riffle", "seating=rotate", "player=actr",
          "player=decay:slip=0.1", "player=formula:recall=0.5", "player=perfect:strategy=neighbor"})
        CHECK_MESSAGE(!in_lanes(table), std::string(table));
}

TEST_CASE("flip-pair's lanes agree with the general engine") {
    for (const std::string& table : lane_tables(40, 21))
        check_engines_agree("flip", table, 200'000);
}

TEST_CASE("flip-pair's lanes tally a block as they would its games") {
    for (const std::string& table : lane_tables(30, 22))
        check_tally_is_sum_of_outcomes("flip", table);
}

TEST_CASE("flip-pair's lanes keep the rules, and a watched game is the one that was played") {
    std::uint64_t game = 0;
    for (const std::string& table : lane_tables(100, 23)) {
        INFO(table);
        const plan::Plan plan = plan_of("flip", table);
        const auto& setup = std::get<games::Setup>(*plan.jobs[0]);
        game += 37;
        games::Outcome played;
        make_lane_engine(setup)->play(
            {game - 37, game + 1}, nullptr,
            [&](std::uint64_t, const games::Outcome& outcome) { played = outcome; });
        played.recall_tests = nullptr;
        FlipReferee referee(setup, played);
        REQUIRE(watch_in_lanes(setup, game,
                               [&](const Event& event) { std::visit(referee, event); }) == played);
        referee.finish();
    }
}

TEST_CASE("a sighting fades as its curve says, through several epochs of the lanes' clock") {
    using namespace in_lanes;
    const auto curve = [](double age) { return age > 700 ? 0 : std::pow(1 + age, -0.15); };
    constexpr unsigned kSightedIn = 100;
    constexpr unsigned kBlocks = 40;
    const auto fading = std::make_unique<CardLifetimes>(curve);
    const auto rng = std::make_unique<lanes::BlockRng>();
    std::vector<double> held_at_age(4 * kEpochTurns + 1);
    for (unsigned block = 0; block < kBlocks; ++block) {
        rng->restart(24, block, Stream::kBlockPlay);
        fading->reset();
        CardSet held{};
        for (unsigned turn = 0; turn < 4 * kEpochTurns; ++turn) {
            const unsigned clock = turn % kEpochTurns;
            fading->sight({turn == kSightedIn ? 0 : kNoCard, kNoCard}, clock, *rng);
            if (turn == kSightedIn) held[0][0] = 1;
            fading->fade(held, 1, clock);
            for (std::size_t lane = 0; lane < kBlockLanes && turn >= kSightedIn; ++lane)
                held_at_age[turn + 1 - kSightedIn] += held[0][0].lane(lane);
            if (clock == kEpochTurns - 1)
                fading->renew(held, 1, static_cast<memory::Turn>(turn - clock),
                              rng->one_at_a_time());
        }
    }
    for (const unsigned age : {1, 2, 30, 153, 154, 155, 156, 254, 255, 408, 409, 700, 701}) {
        INFO(age);
        CHECK(rate_agrees(held_at_age[age], kBlocks * kBlockLanes, curve(age)));
    }
}

}  // namespace
}  // namespace cardlab::flip
