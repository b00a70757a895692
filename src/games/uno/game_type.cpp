#include "games/uno/game_type.hpp"

#include <algorithm>

#include "games/transcript.hpp"
#include "games/uno/deck.hpp"
#include "games/uno/engine.hpp"
#include "games/uno/lanes/engine.hpp"
#include "games/uno/measures.hpp"
#include "games/uno/narration.hpp"
#include "games/uno/recollection.hpp"
#include "games/uno/registry.hpp"
#include "games/uno/remembered.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno {
namespace {

games::GameAbout declaration() {
    return {
        .name = "uno",
        .title = "UNO",
        .help =
            {
                .summary = "Play UNO, by the official rules or house rules",
                .examples = {"uno -p perfect -p decay -p random -p none --seating rotate",
                             "uno -p decay:copies=6 --rules house:target=500 --games 1e4"},
                .overview_example = "uno -p decay:copies=4 --rules house",
                .replay_example = "replay uno --rules house --game 3 --notation zh",
                .rules = "official or house, as official:stack=same",
            },
        .fewest_players = kMinPlayers,
        .most_players = kMaxPlayers,
        .default_players = "perfect decay random none",
        .default_deck = "uno108",
        .strategies = games::strategies_in(std::type_identity<AnyStrategy>(), "UNO strategy"),
        .player_keys =
            {
                Key::chance("miss_call", "0",
                            "Chance of forgetting to call UNO, which costs two cards"),
                Key::chance("bluff", "0", "Chance in each turn of treating a +4 as legal"),
                Key::chance("challenge", "0", "Chance of challenging a +4"),
                Key::count("hand", "", 1, kMaxCards,
                           "Cards dealt to this player (default: the rule's)"),
                remember_key(),
            },
        .rules = rule_presets(),
        .settings = {{Key::real("seconds_per_draw", "2", 0, 3600, "Time for an UNO card drawn"),
                      "S", Setting::kRecorded}},
        .measures = kMeasures,
        .kind_of_fact = kind_of_fact,
        .move_columns = {"player", "event", "cards", "color", "other", "number"},
        .signature_workload =
            {
                R"("players": ["perfect", "decay", "random", "actr:slots=9,attention=0.9"])",
                R"("players": ["none:strategy=random", "none:strategy=color-first", "perfect"],
                   "rules": "house:target=100", "shuffle": "riffle")",
                R"("players": ["decay:bluff=0.5,miss_call=0.2", "none:challenge=0.5"])",
                R"("players": ["decay:strategy=expert,copies=2"], "rules": "official:must_play=off")",
                R"("players": ["perfect:strategy=expert,copies=5"], "rules": "house", "games": 100)",
            },
        .lane_workload =
            {
                R"("players": ["perfect", "decay", "random:p=0.7", "none"], "seating": "rotate")",
                R"("players": ["none:strategy=random,copies=2"], "max_turns": 60)",
                R"("players": ["power:hand=30", "none:strategy=color-first"], "rules": "house")",
                R"("players": ["decay:half_life=200,copies=6", "none:strategy=random"],
                   "rules": "house:stack=any,target=300", "games": 50)",
            },
    };
}

void check_deal_fits(const games::Setup& setup, const Rules& rules) {
    const Deck& deck = *setup.deck;
    const auto fours =
        static_cast<std::size_t>(std::ranges::count(faces_of(deck), kWildFour, &Face::rank));
    std::size_t dealt = 0;
    for (const games::PlayerConfig& player : setup.config.players)
        dealt += cards_dealt(player.options, rules);
    if (deck.size() > dealt + fours) return;
    const std::size_t players = setup.config.seats();
    throw InputError(
        "{} players with {} need more than {} cards ({} dealt, and {} +4s that cannot be the first "
        "card), but {} has {}",
        players, dealt == players * rules.hand ? fmt::format("hand={}", rules.hand) : "these hands",
        dealt + fours, dealt, fours, deck.name(), deck.size());
}

void check_habits(const games::PlayerConfig& player, const Rules& rules) {
    for (const char* habit : {"bluff", "challenge"}) {
        if (rules.stack != Stacking::kOff && player.options.real(habit) > 0) {
            throw InputError("a player's {} needs stack=off, since a stacked +4 is always legal",
                             habit);
        }
    }
}

class Uno final : public games::GameType {
public:
    Uno() : GameType(declaration()) {}

    Deck prepare_deck(Deck deck) const override { return as_uno_deck(deck); }

    void check_players(const games::Setup& setup) const override {
        const std::vector<Remembered> remembered = remembered_by_players(setup.config);
        for (std::size_t at = 0; at < remembered.size(); ++at) {
            if (setup.players[at].events() == true && !remembered[at].is_everything())
                throw InputError("a bot that is told each event cannot be limited by remember=");
        }
    }

    void check_rules(const games::Setup& setup) const override {
        const Rules rules = rules_from(setup.config.rules);
        check_deal_fits(setup, rules);
        for (const games::PlayerConfig& player : setup.config.players) check_habits(player, rules);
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

    std::optional<std::string> why_endless(const games::Config& config) const override {
        const auto never_calls = [](const games::PlayerConfig& player) {
            return player.options.real("miss_call") == 1;
        };
        if (std::ranges::all_of(config.players, never_calls))
            return "with miss_call=1 nobody ever gets down to one card";
        if (config.rules.count("target") > 0)
            return "the rounds score too little to reach the target in time";
        return std::nullopt;
    }
};

}  // namespace

const games::GameType& game_type() {
    static const Uno kType;
    return kType;
}

}  // namespace cardlab::uno
