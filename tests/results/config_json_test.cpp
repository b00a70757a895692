#include "results/config_json.hpp"

#include "io/json.hpp"
#include "results/merge.hpp"
#include "results/resume.hpp"
#include "results/work_json.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::results {
namespace {

using namespace support;

Json saved_config(std::string_view kind, std::string_view settings) {
    return save_config(plan_of(kind, settings).results[0].config);
}

TEST_CASE("a config is loaded as it was saved") {
    for (const auto& [kind, settings] : std::vector<std::pair<std::string, std::string>>{
             {"flip",
              "player=actr:slots=3 player=decay:name=x precision=0.01 seed=18446744073709551615"},
             {"flip", "player=perfect:head_start=2 pairs=3 seating=fixed exact=on"},
             {"uno", "rules=house:hand=3 shuffle=overhand+cut seconds_per_draw=0.5"},
             {"shuffle", "algorithm=riffle:passes=3 deck=ranks52 tests=gap,rising alpha=0.1"}}) {
        const Json saved = saved_config(kind, settings);
        CHECK(save_config(load_config(kind, saved)).dump() == saved.dump());
    }
}

TEST_CASE("a key that a saved run lacks takes its default") {
    const Json whole = saved_config("uno", "shuffle=overhand");
    Json older = whole;
    older.erase("seconds_per_draw");
    older["rules"].erase("jump_in");
    older["shuffle"][0].erase("p");
    for (const char* key : {"half_life", "attention", "weights", "bluff"})
        REQUIRE(older["players"][1]["options"].erase(key) == 1);
    CHECK(checksum(save_config(load_config("uno", older))) == checksum(whole));
}

TEST_CASE("a deck file that was read as other cards is another deck") {
    RunState ours = played("flip", "games=1");
    std::get<games::Config>(ours.results[0].config).deck = {"deck.csv", 6, "abc"};
    RunState theirs = ours;
    std::get<games::Config>(theirs.results[0].config).deck.cards = 12;
    CHECK_SAYS(refusal([&] { resume(ours, theirs); }), "deck.cards is 12 there and 6 here");
}

TEST_CASE("a number has the type of its key, however it is spelled") {
    Json saved = saved_config("uno", "games=1");
    saved["seconds_per_play"] = 5U;
    saved["rules"]["hand"] = 6.0;
    const auto config = std::get<games::Config>(load_config("uno", saved));
    CHECK(config.pace().seconds_per_turn == 5);
    CHECK(config.rules.count("hand") == 6);
}

TEST_CASE("the settings of a build with more plug-ins are kept, and count as differences") {
    Json saved = saved_config("flip", "games=1");
    saved["players"][0]["model"] = "window";
    saved["players"][0]["options"]["turns"] = 2.5;
    saved["lighting"] = "dim";
    RunState theirs = played("flip", "games=1");
    RunState ours = theirs;
    theirs.results[0].config = load_config("flip", saved);
    CHECK(save_config(theirs.results[0].config) == saved);
    CHECK_SAYS(refusal([&] { resume(ours, theirs); }), R"(lighting is "dim" there and null here)");
}

}  // namespace
}  // namespace cardlab::results
