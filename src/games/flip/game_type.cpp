#include "games/flip/game_type.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/flip/engine.hpp"
#include "games/flip/lanes/engine.hpp"
#include "games/flip/measures.hpp"
#include "games/flip/narration.hpp"
#include "games/flip/play/play.hpp"
#include "games/flip/registry.hpp"
#include "games/flip/solver/exact.hpp"
#include "games/transcript.hpp"

namespace cardlab::flip {
namespace {

constexpr const char* kFirstExample =
    "flip -p perfect -p decay:half_life=20 -p random:p=0.7 --out results/flip";

games::GameAbout declaration() {
    return {
        .name = "flip",
        .title = "Flip-pair",
        .help =
            {
                .summary = "Play flip-pair, the game of turning up matching cards",
                .examples = {kFirstExample,
                             "flip -p perfect -p 'decay:half_life={h}' --sweep h=5,10,20,40 "
                             "--precision 0.002",
                             "flip -p perfect -p perfect:strategy=optimal --exact"},
                .overview_example = kFirstExample,
                .replay_example = "replay flip -p perfect -p decay --pairs 8 --game 17",
                .rules = "The rules, as classic:extra_turn=off",
            },
        .fewest_players = 1,
        .most_players = 8,
        .default_players = "perfect decay random",
        .default_deck = "uno98",
        .strategies = games::strategies_in(std::type_identity<AnyStrategy>(), "flip-pair strategy"),
        .player_keys = {Key::count("head_start", "0", 0, 1e6, "Pairs added to the score"),
                        Key::chance("slip", "0",
                                    "Chance of turning a card beside a recalled match; below 1")},
        .rules = {{"classic",
                   "Turn two cards; a match is yours",
                   {Key::toggle("extra_turn", "on", "A match earns another turn")}}},
        .settings =
            {
                {Key::count("pairs", "", 1, kMaxCards / 2.0, "N distinct pairs instead of a deck"),
                 "N", Setting::kChoosesDeck},
                {Key::count("width", "", 1, kMaxCards,
                            "Places to a row of the board (default: near a square)"),
                 "W", Setting::kRecorded},
                // Accepted but unused, so that one set of flags serves both flip-pair and UNO.
                {Key::real("seconds_per_draw", "2", 0, 3600, "Time for an UNO card drawn"), "S"},
            },
        .measures = kMeasures,
        .move_columns = {"player", "place", "card"},
        .play_example = "play flip --pairs 12 -p decay:half_life=8 --log me.csv",
        .play_settings =
            {
                {Key::count("pairs", "12", 1, kMaxCards / 2.0, "N distinct pairs"), "N",
                 Setting::kChoosesDeck},
                {Key::text("deck", "", "A built-in deck or a deck file instead"), "NAME|FILE",
                 Setting::kChoosesDeck},
                {Key::count("width", "", 1, kMaxCards,
                            "Places to a row of the board (default: near a square)"),
                 "W"},
            },
        .has_exact_answers = true,
        .signature_workload =
            {
                R"("players": ["perfect", "decay", "random:p=0.7", "none", "power", "actr"])",
                R"("players": ["perfect:strategy=optimal", "decay:slots=7,attention=0.8"])",
                R"("players": ["random:strategy=neighbor", "power"], "deck": "ranks52",
                   "shuffle": "probe")",
                R"("players": ["power:exponent=1"], "pairs": 150, "games": 20)",
                R"("players": ["decay:copies=2"], "pairs": 20)",
                R"("players": ["perfect:strategy=solved", "perfect"], "pairs": 12)",
                R"("players": ["perfect:slots=7,copies=3"], "pairs": 20, "seating": "rotate")",
            },
        .lane_workload =
            {
                R"("players": ["perfect:copies=2"])",
                R"("players": ["none:head_start=1", "none"], "pairs": 9, "max_turns": 80)",
                R"("players": ["perfect", "decay", "random:p=0.7", "none", "perfect:slots=9"],
                   "pairs": 64, "rules": "classic:extra_turn=off")",
                R"("players": ["power:attention=0.1,slots=20", "decay:half_life=300,attention=0.05"],
                   "seating": "fixed", "games": 100)",
            },
    };
}

class FlipPair final : public games::GameType {
public:
    FlipPair() : GameType(declaration()) {}

    Deck prepare_deck(Deck deck) const override {
        for (unsigned label = 0; label < deck.labels().size(); ++label) {
            if (deck.copies()[label] % 2 == 1) {
                throw InputError(
                    "{} has an odd count, {}; flip-pair needs an even count of every label",
                    in_quotes(deck.labels()[label]), deck.copies()[label]);
            }
        }
        return deck;
    }

    void check_players(const games::Setup& setup) const override {
        const Conditions conditions = {setup.config.seats(), setup.deck->is_all(2),
                                       setup.config.rules.on("extra_turn")};
        for (const games::Player& player : setup.players) {
            if (player.config.options.real("slip") == 1) throw InputError("slip must be below 1");
            with_plugin(player.strategy_as<AnyStrategy>(), [&](const auto& strategy) {
                if constexpr (requires { strategy.check(conditions); }) strategy.check(conditions);
            });
        }
    }

    // Without memory, n pairs take n^2 turns on average.
    memory::Turn default_max_turns(const Deck& deck) const override {
        const auto pairs = static_cast<memory::Turn>(deck.size() / 2);
        return std::max(GameType::default_max_turns(deck), 20 * pairs * pairs);
    }

    games::Engine engine(const games::Setup& setup) const override { return make_engine(setup); }

    std::unique_ptr<games::LaneEngine> lane_engine(const games::Setup& setup) const override {
        return plays_in_lanes(setup) ? make_lane_engine(setup) : nullptr;
    }

    games::Engine logging_engine(const games::Setup& setup, games::MoveLog& log) const override {
        return make_engine(setup, move_logger(setup, log));
    }

    games::Outcome narrate(const games::Setup& setup,
                           const games::Transcript& transcript) const override {
        return make_engine(setup, narrator(setup, transcript))(transcript.options().game);
    }

    void play_with_person(const games::Setup& setup,
                          games::TerminalSession& session) const override {
        flip::play_with_person(setup, session);
    }

    std::optional<std::string> why_endless(const games::Config& config) const override {
        if (std::ranges::count(config.players, "neighbor", &games::PlayerConfig::strategy) ==
            config.seats()) {
            return "neighbor can go on forever unless it remembers";
        }
        return std::nullopt;
    }

    void check_solvable(const games::Setup& setup) const override {
        if (has_slips(setup.config)) throw InputError("it does not cover slips");
        flip::check_solvable(setup);
    }
    games::Summary solve(const games::Config& config, const games::Poll& poll) const override {
        return flip::solve(config, poll);
    }
};

}  // namespace

const games::GameType& game_type() {
    static const FlipPair kType;
    return kType;
}

}  // namespace cardlab::flip
