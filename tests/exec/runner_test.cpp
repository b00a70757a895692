#include "exec/runner.hpp"

#include "io/json.hpp"
#include "results/answer_json.hpp"
#include "results/goal.hpp"
#include "results/resume.hpp"
#include "run/signature.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::exec {
namespace {

using namespace support;

TEST_SUITE("threads") {
    TEST_CASE("threads, shards and resuming all give the same bytes") {
        const std::vector<std::pair<std::string, std::string>> plans = {
            {"flip", "player=actr player=decay:half_life={h} sweep=h=3,2000 pairs=12 games="},
            {"uno",
             "player=decay:slots=9 player=random player=none rules=house round_robin=on games="},
            {"flip",
             "player=decay:slots=5 player=random:p=0.3 pairs=9 measures={m} sweep=m=on,off games="},
            {"flip", "player=decay:copies=7 pairs=9 seating=rotate games="},
            {"shuffle", "algorithm=seeded:bits=12 algorithm=stride deck=uno108 shuffles="}};
        for (const auto& [kind, plan] : plans) {
            const std::string whole = json_of(played(kind, plan + "1001", 1));
            CHECK(json_of(played(kind, plan + "1001", 7)) == whole);

            results::RunState sum = played(kind, plan + "1001", 2, {3, 3});
            CHECK(!results::is_done(sum, {}));
            for (const unsigned part : {1U, 2U}) {
                const results::RunState more = played(kind, plan + "1001", 2, {part, 3});
                for (std::size_t at = 0; at < sum.results.size(); ++at) {
                    sum.results[at].work.add(more.results[at].work);
                }
            }
            CHECK(json_of(sum) == whole);

            plan::Plan longer = plan_of(kind, plan + "1001");
            results::RunState resumed = {.shard = {}, .results = longer.results};
            results::resume(resumed, played(kind, plan + "300"));
            play(longer.jobs, resumed, 3);
            CHECK(json_of(resumed) == whole);
        }
    }

    TEST_CASE(
        "an interrupted run holds exactly the games it says, and goes on to the same result") {
        const std::string settings = "player=decay:copies=2 pairs=6 precision=0.01";
        const plan::Plan plan = plan_of("flip", settings);
        results::RunState run = {.shard = {}, .results = plan.results};
        int interruptions = 0;
        for (; !results::is_done(run, {}); ++interruptions) {
            play(plan.jobs, run, 3, {.interrupted = [] { return true; }});
            REQUIRE(run.results[0].game_tally()->games == run.results[0].work.done.size());
        }
        CHECK(interruptions > 1);
        CHECK(json_of(run) == json_of(played("flip", settings, 1)));
        // A rate near 1/2 is known to 0.01 after about 9,500 games.
        CHECK(run.results[0].game_tally()->games == 10'000);
    }

    TEST_CASE("games reach their hook in order") {
        const plan::Plan plan = plan_of("flip", "player=perfect pairs={n} sweep=n=2,3 games=70000");
        results::RunState run = {.shard = {}, .results = plan.results};
        std::uint64_t seen = 0;
        bool in_order = true;
        play(plan.jobs, run, 4,
             {.games = [&](const results::Result& result, std::span<const PlayedGame> games) {
                 for (const PlayedGame& game : games) {
                     in_order = in_order && &result == &run.results[seen / 70'000] &&
                                game.index == seen % 70'000;
                     ++seen;
                 }
             }});
        CHECK(in_order);
        CHECK(seen == 140'000);
    }

    // If one changes, the same seed plays other games. A released stream must never change: add
    // one.
    TEST_CASE("the signature of each stream") {
        CHECK(games::kLatestStream == 3);
        CHECK(cardlab::run::signature(2, 2) == "e4136b1cc031e0dc");
        CHECK(cardlab::run::signature(2, 3) == "26508dabc1383de5");
    }
}

TEST_CASE("resuming keeps a solved exact answer, even if it is stopped at once") {
    const std::string settings = "player=perfect pairs=9 exact=on";
    const results::RunState solved = played("flip", settings);
    const plan::Plan plan = plan_of("flip", settings);
    results::RunState run = {.shard = {}, .results = plan.results};
    const Hooks stop = {.interrupted = [] { return true; }};
    play(plan.jobs, run, 1, stop);
    CHECK(run.results[0].awaits_solving());

    results::RunState saved = run;
    saved.results[0].work.tally = results::load_answer(
        results::save_answer(std::get<results::Answer>(solved.results[0].work.tally)), 1);
    results::resume(run, saved);
    play(plan.jobs, run, 1, stop);
    CHECK(json_of(run) == json_of(solved));
}

TEST_CASE("a resumed run keeps its stream, and refuses another") {
    const std::string table = "player=decay:copies=2 pairs=6 ";
    const results::RunState saved = played("flip", table + "games=100 stream=2");
    const plan::Plan plan = plan_of("flip", table + "games=300");
    results::RunState run = {.shard = {}, .results = plan.results};
    CHECK_SAYS(refusal([&] { results::resume(run, saved, true); }), "--stream 2, not 3");
    results::resume(run, saved);
    play(plan.jobs, run, 2);
    CHECK(json_of(run) == json_of(played("flip", table + "games=300 stream=2")));
    CHECK(run.results[0].game_tally()->turns.sum !=
          played("flip", table + "games=300").results[0].game_tally()->turns.sum);
}

TEST_CASE("resuming names the setting that differs") {
    const auto resumed = [](const char* before, const char* now) {
        results::RunState run = {.shard = {}, .results = plan_of("flip", now).results};
        return refusal([&] { results::resume(run, played("flip", before)); });
    };
    CHECK_SAYS(resumed("games=9", "games=9 seed=2"), R"(seed is "1" there and "2" here)");
    CHECK_SAYS(resumed("games=9", "games=9 rules=classic:extra_turn=off"),
               "rules.extra_turn is true there and false here");
    CHECK_SAYS(resumed("games=9", "games=8"), "already got to 9 games");
    CHECK_SAYS(resumed("precision=0.1", "precision=0.2"), "precision");
    CHECK(resumed("precision=0.1", "precision=0.05") == "accepted");
}

}  // namespace
}  // namespace cardlab::exec
