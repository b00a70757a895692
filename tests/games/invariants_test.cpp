// What must hold in every registered game. A new game is tested here without any change.
#include <algorithm>
#include <bit>
#include <optional>
#include <set>

#include "exec/worker.hpp"
#include "games/begin_game.hpp"
#include "games/game_type.hpp"
#include "games/transcript.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::games {
namespace {

// Plays a table through one interface, on either kind of engine.
class EngineUnderTest {
public:
    EngineUnderTest(const Setup& setup, unsigned stream)
        : setup_(setup), lanes_(lane_engine_for(setup, stream)) {
        if (!lanes_) general_ = setup.type().engine(setup);
    }

    std::vector<Outcome> play(Range games) {
        std::vector<Outcome> outcomes;
        if (lanes_) {
            lanes_->play(games, nullptr, [&](std::uint64_t index, const Outcome& outcome) {
                CHECK(index == games.begin + outcomes.size());
                outcomes.push_back(outcome);
            });
        } else {
            for (std::uint64_t index = games.begin; index < games.end; ++index)
                outcomes.push_back(general_(index));
        }
        REQUIRE(outcomes.size() == games.size());
        return outcomes;
    }

    Outcome narrate(std::uint64_t index, const Seating& seating) {
        ReplayOptions options;
        options.game = index;
        std::size_t written = 0;
        const Transcript transcript(setup_, seating, options,
                                    [&](std::string_view text) { written += text.size(); });
        const Outcome outcome =
            lanes_ ? lanes_->narrate(transcript, index) : setup_.type().narrate(setup_, transcript);
        CHECK(written > 0);
        return outcome;
    }

private:
    const Setup& setup_;
    std::unique_ptr<LaneEngine> lanes_;
    Engine general_;
};

// What has been seen over all the tables of one game.
struct GameCoverage {
    // A game may be won by the highest score or by the lowest, but always by the same one.
    bool highest_score_wins = true;
    bool lowest_score_wins = true;
    std::set<Ending> endings;
    std::set<SeatingRule> seatings;
    unsigned lane_tables = 0;
};

void check_ending(const Config& config, const Outcome& outcome, GameCoverage& coverage) {
    const auto max_turns = static_cast<std::uint32_t>(config.max_turns);
    coverage.endings.insert(outcome.ending);
    CHECK(outcome.turns <= max_turns);
    CHECK((outcome.winners >> config.seats()) == 0);
    CHECK((outcome.winners == 0) == (outcome.ending == Ending::kUnfinished));
    if (outcome.ending == Ending::kUnfinished) CHECK(outcome.turns == max_turns);

    const auto [lowest, highest] =
        std::ranges::minmax(std::span(outcome.scores()).first(config.seats()));
    for (unsigned seat = 0; seat < config.seats(); ++seat) {
        if (outcome.share_of(seat) == 0) continue;
        if (outcome.scores()[seat] != highest) coverage.highest_score_wins = false;
        if (outcome.scores()[seat] != lowest) coverage.lowest_score_wins = false;
    }
    CHECK((coverage.highest_score_wins || coverage.lowest_score_wins));
}

void check_seatings(const Config& config, const std::vector<Outcome>& outcomes) {
    const auto listed = std::span(kAsListed).first(config.seats());
    for (const Outcome& outcome : outcomes) {
        const auto seated = std::span(outcome.seating).first(config.seats());
        CHECK(std::is_permutation(seated.begin(), seated.end(), listed.begin()));
        if (config.seating == SeatingRule::kFixed) CHECK(std::ranges::equal(seated, listed));
    }
    // In a block of duplicate deals, every player has every seat once.
    for (std::size_t first = 0; first < outcomes.size(); first += config.block_size()) {
        for (unsigned seat = 0; seat < config.seats(); ++seat) {
            std::set<unsigned> players;
            for (const Outcome& outcome : std::span(outcomes).subspan(first, config.block_size()))
                players.insert(outcome.seating[seat]);
            CHECK(players.size() == config.block_size());
        }
    }
}

// Compares the tally of a run's worker with plain sums over the outcomes.
void check_tally(const results::Job& job, unsigned stream, const std::vector<Outcome>& outcomes) {
    const std::unique_ptr<exec::Worker> worker = exec::make_worker(job, stream, std::nullopt);
    worker->run({0, outcomes.size()}, {}, nullptr);
    const Tally tally = std::get<Tally>(worker->take());
    const auto sum_of = [&](auto term) {
        std::uint64_t sum = 0;
        for (const Outcome& outcome : outcomes) sum += static_cast<std::uint64_t>(term(outcome));
        return sum;
    };
    CHECK(tally.games == outcomes.size());
    CHECK(tally.turn_counts.total() == outcomes.size());
    CHECK((tally.turns.sum == sum_of([](const Outcome& game) { return game.turns; })));
    CHECK(tally.draws ==
          sum_of([](const Outcome& game) { return std::popcount(game.winners) > 1; }));
    CHECK(tally.stalemates ==
          sum_of([](const Outcome& game) { return game.ending == Ending::kStalemate; }));
    CHECK(tally.unfinished ==
          sum_of([](const Outcome& game) { return game.ending == Ending::kUnfinished; }));

    const auto check_record = [&](const PlayerTally& record, auto seat_in) {
        for (std::size_t tied = 0; tied < record.firsts.size(); ++tied) {
            CHECK(record.firsts[tied] == sum_of([&](const Outcome& game) {
                      const int with =
                          game.share_of(seat_in(game)) > 0 ? std::popcount(game.winners) : 0;
                      return static_cast<std::size_t>(with) == tied;
                  }));
        }
        for (std::size_t at = 0; at < record.measures.size(); ++at) {
            CHECK((record.measures[at].sums->sum == sum_of([&](const Outcome& game) {
                       return game.per_player[at][seat_in(game)];
                   })));
        }
    };
    for (unsigned at = 0; at < tally.seats.size(); ++at) {
        check_record(tally.seats[at], [&](const Outcome& /*game*/) { return at; });
        check_record(tally.players[at], [&](const Outcome& game) {
            return static_cast<unsigned>(std::ranges::find(game.seating, at) -
                                         game.seating.begin());
        });
    }
}

// A limit on turns cuts off the longer games, and leaves the shorter ones as they are.
void check_turn_limit(Setup setup, unsigned stream, const std::vector<Outcome>& unlimited,
                      GameCoverage& coverage) {
    const std::uint32_t limit = std::max(2U, unlimited[0].turns) - 1;
    setup.config.max_turns = static_cast<memory::Turn>(limit);
    const std::vector<Outcome> limited = EngineUnderTest(setup, stream).play({0, unlimited.size()});
    for (std::size_t index = 0; index < limited.size(); ++index) {
        check_ending(setup.config, limited[index], coverage);
        if (unlimited[index].turns > limit) CHECK(limited[index].ending == Ending::kUnfinished);
        if (unlimited[index].turns < limit) CHECK((limited[index] == unlimited[index]));
    }
}

void check_table(const results::Job& job, unsigned stream, GameCoverage& coverage) {
    INFO("stream=", stream);
    const auto& setup = std::get<Setup>(job);
    const unsigned block = setup.config.block_size();
    const std::uint64_t games = block == 1 ? 4 : 2 * block;
    const std::vector<Outcome> outcomes = EngineUnderTest(setup, stream).play({0, games});
    for (const Outcome& outcome : outcomes) check_ending(setup.config, outcome, coverage);
    check_seatings(setup.config, outcomes);
    coverage.seatings.insert(setup.config.seating);

    // Game i is the same as an engine's first game, and after a later game.
    EngineUnderTest backward(setup, stream);
    for (const std::uint64_t index : {games - 1, std::uint64_t{0}})
        CHECK((backward.play({index, index + 1})[0] == outcomes[index]));
    CHECK((backward.narrate(1, outcomes[1].seating) == outcomes[1]));

    check_tally(job, stream, outcomes);
    check_turn_limit(setup, stream, outcomes, coverage);
}

// Lists players of one strategy, who take the memories in turn.
std::string players_with(const std::string& strategy, std::string_view memories, unsigned seats) {
    const std::vector<std::string_view> specs = split(memories, ' ');
    std::string players;
    for (unsigned seat = 0; seat < seats; ++seat) {
        const std::string_view spec = specs[seat % specs.size()];
        players +=
            fmt::format("player={}{}strategy={} ", spec, contains(spec, ":") ? ',' : ':', strategy);
    }
    return players;
}

// Returns the number of tables played. A strategy may refuse some, as one for two players does.
unsigned check_tables(const GameAbout& game, const std::string& strategy, const std::string& rules,
                      GameCoverage& coverage) {
    // The limit is long enough for most games, and keeps endless ones cheap.
    constexpr unsigned kTurnLimit = 1000;
    const std::set<unsigned> sizes = {game.fewest_players,
                                      std::min(game.fewest_players + 1, game.most_players),
                                      game.most_players};
    std::vector<std::string> lineups;
    for (const unsigned seats : sizes) {
        lineups.push_back(players_with(strategy, game.default_players, seats));
        lineups.push_back(players_with(strategy, "perfect", seats));
    }
    unsigned played = 0;
    for (const std::string& players : lineups) {
        for (const std::string& seating : seating_names()) {
            const std::string table = fmt::format("{}rules={} seating={} max_turns={} seed={}",
                                                  players, rules, seating, kTurnLimit, played + 1);
            INFO(game.name, " ", table);
            std::shared_ptr<const results::Job> job;
            support::refusal([&] { job = support::plan_of(game.name, table).jobs[0]; });
            if (!job) continue;
            ++played;
            check_table(*job, kGeneralStream, coverage);
            if (!lane_engine_for(std::get<Setup>(*job), kLatestStream)) continue;
            ++coverage.lane_tables;
            check_table(*job, kLatestStream, coverage);
        }
    }
    return played;
}

TEST_CASE("every game keeps the invariants, with each strategy and rules preset") {
    REQUIRE(!game_types().empty());
    for (const GameType* type : game_types()) {
        const GameAbout& game = type->about();
        INFO(game.name);
        GameCoverage coverage;
        for (const auto& strategy : game.strategies.entries()) {
            // A user's program is no part of the game.
            if (std::ranges::count(strategy.about.keys, Key::Type::kProgram, &Key::type) > 0)
                continue;
            for (const About& rules : game.rules) {
                INFO(strategy.about.name, " ", rules.name);
                CHECK(check_tables(game, strategy.about.name, rules.name, coverage) > 0);
            }
        }
        CHECK(coverage.endings.contains(Ending::kPlayedOut));
        CHECK(coverage.endings.contains(Ending::kUnfinished));
        CHECK(coverage.seatings.size() == seating_names().size());
        CHECK((coverage.lane_tables > 0 || game.lane_workload.empty()));
    }
}

}  // namespace
}  // namespace cardlab::games
