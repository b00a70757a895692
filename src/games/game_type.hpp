#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/sink.hpp"
#include "games/lane_engine.hpp"
#include "games/measures.hpp"
#include "games/outcome.hpp"
#include "games/setup.hpp"
#include "games/summary.hpp"
#include "games/terminal_session.hpp"
#include "options/setting.hpp"

namespace cardlab::games {

// Each example is one command line, without the "cardlab" in front.
struct GameHelp {
    std::string summary;
    std::vector<std::string> examples;
    std::string overview_example = {};  // for `cardlab --help`
    std::string replay_example = {};
    std::string rules;  // for --rules
};

// What a game declares about itself.
struct GameAbout {
    std::string name;   // its command, and its "kind" in files
    std::string title;  // as it starts a sentence
    GameHelp help;
    unsigned fewest_players = 1;
    unsigned most_players = kMaxSeats;
    std::string default_players;  // specs, with spaces between them
    std::string default_deck;
    Strategies strategies;              // the first is the default
    std::vector<Key> player_keys = {};  // for every player, whatever the strategy
    std::vector<About> rules;           // presets with the same keys; the first is the default
    // The game's own settings. One that has the name of a setting in settings.cpp
    // replaces that setting.
    std::vector<Setting> settings = {};
    Measures measures = {};
    // One word for what a fact is about, which a memory program is told.
    std::string_view (*kind_of_fact)(memory::Fact) = [](memory::Fact) {
        return std::string_view("card");
    };
    // The columns of --moves-csv after result, game and turn. Empty if the game logs no moves.
    std::vector<std::string> move_columns = {};
    // For `cardlab play`: an example, and its settings. Empty if a person cannot play the game.
    std::string play_example = {};
    std::vector<Setting> play_settings = {};
    bool has_exact_answers = false;
    // For `cardlab signature`: experiments that between them use every strategy and rule.
    std::vector<std::string> signature_workload = {};
    // More experiments, which between them use all of the game's lane engine.
    std::vector<std::string> lane_workload = {};
};

// The interface between a game and the rest of cardlab. Its virtual functions are called per job,
// never during a turn.
class GameType {
public:
    explicit GameType(GameAbout about) : about_(std::move(about)) {}
    virtual ~GameType() = default;

    const GameAbout& about() const { return about_; }

    // Reads `official:stack=same`.
    Options parse_rules(std::string_view text, const InputFiles& files) const;

    // These are called while planning. The checks throw an InputError for what cannot be played.
    virtual Deck prepare_deck(Deck deck) const { return deck; }
    virtual void check_players(const Setup& /*setup*/) const {}
    virtual void check_rules(const Setup& /*setup*/) const {}
    virtual memory::Turn default_max_turns(const Deck& /*deck*/) const { return 100'000; }

    virtual Engine engine(const Setup& setup) const = 0;

    // Null unless the game has a lane engine that can play this table.
    virtual std::unique_ptr<LaneEngine> lane_engine(const Setup& /*setup*/) const { return {}; }

    // For a game that has move columns: an engine that plays the same games, and logs their moves.
    // The log must outlive the engine.
    virtual Engine logging_engine(const Setup& setup, MoveLog& /*log*/) const {
        return engine(setup);
    }
    // Plays the transcript's game again, and writes what happens in it.
    virtual Outcome narrate(const Setup& setup, const Transcript& transcript) const = 0;

    // For a game that has `play_settings`: plays the setup's games with a person.
    virtual void play_with_person(const Setup& /*setup*/, TerminalSession& /*session*/) const {}

    // Why games with these settings may never end, if the settings suggest a reason.
    virtual std::optional<std::string> why_endless(const Config& /*config*/) const { return {}; }

    // For a game that has exact answers.
    virtual void check_solvable(const Setup& setup) const;
    virtual Summary solve(const Config& config, const Poll& poll) const;

private:
    GameAbout about_;
};

// Every registered game, in the order of the help.
std::span<const GameType* const> game_types();

std::vector<std::string> game_names();

// Null if no game has that name.
const GameType* find_game(std::string_view name);

// Says that games hit the limit on turns, and why, as far as the settings tell.
std::string why_unfinished(const Config& config);

}  // namespace cardlab::games
