#include "games/go_fish/game_type.hpp"

#include "games/go_fish/game.hpp"
#include "games/transcript.hpp"

namespace cardlab::go_fish {
namespace {

games::GameAbout declaration() {
    return {
        .name = "go-fish",
        .title = "Go Fish",
        .help =
            {
                .summary = "Play Go Fish",
                .examples = {"go-fish -p perfect -p decay:half_life=5 --rules classic:hand=5"},
                .rules = "The rules, as classic:hand=5",
            },
        .fewest_players = 2,
        .most_players = kMaxPlayers,
        .default_players = "perfect decay none",
        .default_deck = "ranks52",
        .strategies = games::strategies_in(std::type_identity<AnyStrategy>(), "Go Fish strategy"),
        .rules = {{"classic",
                   "Ask for ranks, and collect books",
                   {Key::count("hand", "7", 1, kMaxCards, "Cards dealt to each player")}}},
        .settings =
            {
                {switch_key("open_hands", "Play with all hands face up"), "", Setting::kRecorded},
                {Key::real("seconds_per_play", "6", 0, 3600, "Time for one question"), "S",
                 Setting::kRecorded},
            },
        .measures = kMeasures,
    };
}

class GoFish final : public games::GameType {
public:
    GoFish() : GameType(declaration()) {}

    Deck prepare_deck(Deck deck) const override {
        if (deck.labels().size() > kMaxRanks)
            throw InputError("Go Fish takes at most {} ranks, not {}", kMaxRanks,
                             deck.labels().size());
        return deck;
    }

    void check_rules(const games::Setup& setup) const override {
        const std::uint64_t dealt = setup.config.seats() * setup.config.rules.count("hand");
        if (dealt > setup.deck->size())
            throw InputError("the deal takes {} cards, and the deck has {}", dealt,
                             setup.deck->size());
    }

    games::Engine engine(const games::Setup& setup) const override {
        return games::engine_of<Game<Unwatched>>(setup, Unwatched());
    }

    games::Outcome narrate(const games::Setup& setup,
                           const games::Transcript& transcript) const override {
        const auto write = [&](const Asked& asked) {
            const std::string& rank = transcript.label(asked.ask.rank);
            transcript.write(
                {{"event", "ask"},
                 {"turn", asked.turn},
                 {"seat", asked.seat + 1},
                 {"other", asked.ask.seat + 1},
                 {"rank", rank},
                 {"given", asked.cards_given}},
                fmt::format("Turn {}: {} asks {} for {}, and gets {}", asked.turn,
                            transcript.player(asked.seat), transcript.player(asked.ask.seat), rank,
                            asked.cards_given));
        };
        return Game(setup, write).play(transcript.options().game);
    }
};

}  // namespace

const games::GameType& game_type() {
    static const GoFish kType;
    return kType;
}

}  // namespace cardlab::go_fish
