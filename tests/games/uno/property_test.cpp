#include "games/uno/game_type.hpp"
#include "games/uno/referee.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::uno {
namespace {

using namespace support;

std::string one_of(Rng& rng, const std::vector<std::string>& choices) {
    return choices[rng.below(choices.size())];
}

// Often few kinds of card, so that stacks, jump-ins and empty piles are common.
Deck random_deck(Rng& rng, unsigned size) {
    Deck full = Deck::open("uno108", InputFiles());
    if (size == 108) return full;
    std::vector<std::string> kinds;
    for (unsigned count = 2 + rng.below(40); count > 0; --count) {
        kinds.push_back(one_of(rng, full.labels()));
    }
    std::vector<std::string> cards;
    while (cards.size() < size) cards.push_back(one_of(rng, kinds));
    return {"test", cards};
}

games::Setup random_setup(Rng& rng) {
    const auto coin = [&] { return rng.below(2) == 0; };
    const unsigned hand = 1 + rng.below(7);
    std::string rules =
        fmt::format("official:hand={},target={}", hand, rng.below(4) == 0 ? 150 : 0);
    const bool stacks = !coin();
    if (stacks) rules += one_of(rng, {",stack=same", ",stack=any"});
    for (const char* rule : {",draw=until", ",seven_zero=on", ",jump_in=on", ",must_play=off"})
        rules += coin() ? rule : "";
    const unsigned players = 2 + rng.below(coin() ? 2 : 9);
    const unsigned size = coin()   ? hand * players + 1 + rng.below(12)
                          : coin() ? 108
                                   : 109 + rng.below(coin() ? 140 : 900);
    const Deck deck = random_deck(rng, size);
    const std::string chain =
        one_of(rng, {"fisher-yates", "fisher-yates", "riffle:passes=2", "probe", "cut"});
    games::Setup setup = empty_table(
        game_type(), deck, shuffle::Shuffler::parse(chain, InputFiles()), rules, 250, rng.next());
    while (setup.players.size() < players) {
        std::string spec = one_of(rng, {"perfect:", "perfect:", "none:", "decay:", "random:",
                                        "actr:", "perfect:slots=5,", "power:attention=0.5,"});
        spec += one_of(
            rng, {"strategy=smart", "strategy=expert", "strategy=random", "strategy=color-first"});
        spec += ",miss_call=" + one_of(rng, {"0", "0", "0.5", "1"});
        if (rng.below(8) == 0) spec += fmt::format(",hand={}", 1 + rng.below(9));
        if (!stacks) {
            spec += ",bluff=" + one_of(rng, {"0", "0.5"}) +
                    ",challenge=" + one_of(rng, {"0", "0.5", "1"});
        }
        add_player(setup, spec);
    }
    return setup;
}

TEST_CASE(
    "over random rules, decks, players and shuffles, every card is accounted for and every move is "
    "legal") {
    Rng rng(14, 0, Stream::kPlay);
    std::set<Event::Kind> kinds_seen;
    for (std::uint64_t game = 0; game < 1500; ++game) {
        INFO("game ", game);
        const games::Setup setup = random_setup(rng);
        if (refusal([&] { game_type().check_rules(setup); }) != "accepted") continue;
        const games::Engine batch = make_engine(setup);
        batch(game + 1);  // what an engine played before must not matter
        std::vector<Event> events;
        const games::Outcome outcome =
            make_engine(setup, [&](const Event& event) { events.push_back(event); })(game);
        REQUIRE(outcome == batch(game));
        for (const Event& event : events) kinds_seen.insert(event.kind);
        Referee(setup, outcome, std::move(events)).check_game();
    }
    CHECK(kinds_seen.size() == static_cast<std::size_t>(Event::Kind::kStalemate) + 1);
}

TEST_CASE("random play takes as long as in an independent simulator") {
    // The independent simulator's means, of 300,000 games each.
    const std::vector<std::pair<std::string, double>> figures = {
        {"copies=2", 46.655}, {"copies=4", 50.133}, {"copies=4 rules=house", 77.992}};
    for (const auto& [table, turns] : figures) {
        const auto summary =
            game_summary("uno", "games=30000 player=none:strategy=random," + table);
        CHECK(within_chance(summary.turns.mean.value(), turns,
                            summary.turns.sd.value() * std::sqrt(1.1 / 30000)));
    }
}

TEST_CASE("hands of one size are dealt alike, whether the rule or the players give it") {
    const auto turns = [](const char* table) {
        return game_summary("uno", std::string(table) + " games=2000").turns.mean.value();
    };
    CHECK(turns("player=perfect:copies=3,hand=4") ==
          turns("player=perfect:copies=3 rules=official:hand=4"));
}

TEST_CASE("strategies that never draw by choice play the same games when they may") {
    const auto turns = [](const char* rules) {
        return game_summary(
                   "uno",
                   std::string("player=decay player=none:strategy=random "
                               "player=none:strategy=color-first games=2000 stream=2 rules=") +
                       rules)
            .turns.mean.value();
    };
    CHECK(turns("house") == turns("house:must_play=off"));
}

TEST_CASE("what cannot be played is refused with its cause") {
    const auto refused = [](const char* setup) { return refusal([&] { plan_of("uno", setup); }); };
    CHECK_SAYS(refused("player=none:copies=2 rules=official:hand=52"), "need more than 108 cards");
    CHECK_SAYS(refused("player=none player=none:hand=97"), "104 dealt");
    CHECK(refused("player=none:copies=2 rules=official:hand=51") == "accepted");
    CHECK_SAYS(refused("player=none:copies=2,bluff=0.1 rules=house"), "bluff needs stack=off");
    CHECK_SAYS(refused("deck=poker52"), "\"2c\" is not an UNO card");
}

}  // namespace
}  // namespace cardlab::uno
