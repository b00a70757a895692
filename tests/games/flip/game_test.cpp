#include <map>

#include "games/flip/engine.hpp"
#include "games/flip/game_type.hpp"
#include "games/flip/referee.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::flip {
namespace {

using namespace support;

TEST_CASE("random flip-pair games keep the rules, and replay is the game that the batch played") {
    const std::vector<std::string> players = {"perfect",
                                              "none",
                                              "decay",
                                              "power",
                                              "random",
                                              "actr",
                                              "perfect:slots=3",
                                              "decay:attention=0.5",
                                              "perfect:strategy=neighbor",
                                              "random:strategy=neighbor"};
    Rng rng(12, 0, Stream::kPlay);
    for (std::uint64_t game = 0; game < 300; ++game) {
        std::vector<std::string> cards;
        const unsigned most_pairs = game % 2 == 0 ? 1 : game % 10 == 1 ? 40 : 3;
        for (unsigned label = rng.below(most_pairs == 40 ? 10 : 90) + 1; label > 0; --label) {
            cards.insert(cards.end(), std::size_t{2} * (1 + rng.below(most_pairs)),
                         std::to_string(label));
        }
        games::Setup setup = empty_table(
            game_type(), Deck("test", cards),
            shuffle::Shuffler::parse(game % 3 == 0 ? "overhand" : "fisher-yates", InputFiles()),
            rng.below(2) == 0 ? "classic" : "classic:extra_turn=off", 300, game);
        // How memory is asked depends on whether the players are alike.
        const std::string& alike = players[rng.below(players.size())];
        for (unsigned seat = rng.below(game_type().about().most_players) + 1; seat > 0; --seat) {
            add_player(setup, game % 4 == 0 ? alike : players[rng.below(players.size())]);
        }
        const games::Engine batch = make_engine(setup);
        batch(game + 1);  // what an engine played before must not matter
        const games::Outcome outcome = batch(game);
        FlipReferee referee(setup, outcome);
        REQUIRE(make_engine(setup, [&](const Event& event) { std::visit(referee, event); })(game) ==
                outcome);
        referee.finish();
    }
}

// A card on the table: its sightings, and the last turn in which it is held.
struct Lying {
    unsigned label;
    std::vector<int> seen = {};
    int held_until = 0;
};

using Recalls = std::function<bool(const Lying&, int turn, Rng&)>;

// Greedy solitaire, as the rules say it, with lifetimes of a half-life of 4. Returns the turns.
int plain_solitaire(unsigned labels, unsigned copies, const Recalls& recalls, Rng& rng) {
    std::vector<Lying> table;
    for (unsigned card = 0; card < labels * copies; ++card) table.push_back({card / copies});
    const auto take = [&](auto& from) {
        std::swap(from[rng.below(from.size())], from.back());
        const auto taken = from.back();
        from.pop_back();
        return taken;
    };
    for (int turn = 1; true; ++turn) {
        std::map<unsigned, std::vector<Lying*>> known;
        std::vector<Lying*> unknown;
        for (Lying& card : table) {
            (!card.seen.empty() && recalls(card, turn, rng) ? known[card.label] : unknown)
                .push_back(&card);
        }
        std::vector<unsigned> pairs;
        for (const auto& [label, cards] : known) {
            if (cards.size() > 1) pairs.push_back(label);
        }
        Lying* const first = take(pairs.empty() ? unknown : known[take(pairs)]);
        Lying* const second = take(known[first->label].empty() ? unknown : known[first->label]);
        const bool matched = first->label == second->label;
        for (Lying* card : {first, second}) {
            card->seen.push_back(turn);
            card->held_until =
                matched ? -1 : turn + static_cast<int>(-4 * std::log2(1 - rng.unit()));
        }
        std::erase_if(table, [](const Lying& card) { return card.held_until < 0; });
        if (table.empty()) return turn;
    }
}

TEST_CASE("forgetful play takes as long as in a plain second implementation") {
    const Recalls decay = [](const Lying& card, int turn, Rng&) { return card.held_until >= turn; };
    const Recalls random = [](const Lying&, int, Rng& rng) { return rng.unit() < 0.3; };
    const Recalls actr = [](const Lying& card, int turn, Rng& rng) {
        double traces = 0;
        for (const int seen : card.seen) traces += 1 / std::sqrt(turn - seen);
        return rng.unit() < 1 / (1 + std::exp((0 - std::log(traces)) / 0.25));
    };
    struct Case {
        const char* settings;
        unsigned labels;
        unsigned copies;
        const Recalls& recalls;
        int games;
    };
    Rng rng(13, 0, Stream::kPlay);
    for (const Case& each :
         std::vector<Case>{{"player=decay:half_life=4 pairs=13", 13, 2, decay, 4000},
                           {"player=decay:half_life=4 deck=ranks52", 13, 4, decay, 4000},
                           {"player=actr:threshold=0 pairs=13", 13, 2, actr, 2000},
                           {"player=actr:threshold=0 deck=ranks52", 13, 4, actr, 1000},
                           {"player=random:p=0.3 pairs=13", 13, 2, random, 2000},
                           {"player=random:p=0.3 pairs=65", 65, 2, random, 100}}) {
        INFO(std::string(each.settings));
        double turns = 0;
        for (int game = 0; game < each.games; ++game)
            turns += plain_solitaire(each.labels, each.copies, each.recalls, rng);
        const auto summary =
            game_summary("flip", fmt::format("{} games={}", each.settings, 10 * each.games));
        CHECK(within_chance(turns / each.games, summary.turns.mean.value(),
                            summary.turns.sd.value() * std::sqrt(1.1 / each.games)));
    }
}

TEST_CASE("a perfect memory that is asked card by card plays as the exact tables say") {
    // This model is never asked for sets, and with this threshold never fails.
    const std::string flawless = "player=actr:threshold=-1000";
    for (const std::string strategy : {"greedy", "optimal"}) {
        const auto exact = game_summary(
            "flip",
            fmt::format("player=perfect:strategy={} player=perfect pairs=11 exact=on", strategy));
        const auto sample = game_summary(
            "flip",
            fmt::format("{},strategy={} player=perfect pairs=11 games=30000", flawless, strategy));
        CHECK(rate_agrees(sample.players[0].win_rate.value() * 30000, 30000,
                          exact.players[0].win_rate.value()));
        CHECK(within_chance(sample.turns.mean.value(), exact.turns.mean.value(),
                            exact.turns.sd.value() / std::sqrt(30000)));
    }
}

TEST_CASE("neighbor gains from a shuffle that leaves twins together, and from no other") {
    const auto share = [](const std::string& shuffle) {
        return game_summary(
                   "flip",
                   "player=perfect:strategy=neighbor player=perfect games=20000 shuffle=" + shuffle)
            .players[0]
            .win_share.value();
    };
    CHECK(rate_agrees(share("fisher-yates") * 20000, 20000, 0.5));
    CHECK(share("probe:passes=1") > 0.52);
}

}  // namespace
}  // namespace cardlab::flip
