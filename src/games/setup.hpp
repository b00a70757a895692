#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "games/config.hpp"
#include "games/player.hpp"

namespace cardlab::games {

class Audience;

// A config made ready to play, with the deck, shuffle and players that it names. Threads share one.
struct Setup {
    Config config;
    std::shared_ptr<const Deck> deck;
    shuffle::Shuffler shuffler;
    std::vector<Player> players;
    double program_timeout = 0;  // in seconds
    // Set once a ProgramHost has started a bot that has `events=on`. The engine must then tell the
    // audience of each event.
    std::shared_ptr<Audience> audience;

    // The constructor records the deck and the shuffle in the config, and `add`
    // records each player.
    Setup(Config settings, std::shared_ptr<const Deck> cards, shuffle::Shuffler chain)
        : config(std::move(settings)), deck(std::move(cards)), shuffler(std::move(chain)) {
        config.deck = deck->config();
        config.shuffle = shuffler.config();
    }

    void add(const Player& player) {
        config.players.push_back(player.config);
        players.push_back(player);
    }

    const GameType& type() const { return *config.type; }
    bool runs_programs() const { return std::ranges::any_of(players, &Player::runs_programs); }
};

// Each player's memory profile, in the form that memory::Minds takes.
inline std::vector<const memory::Profile*> memories_of(const Setup& setup) {
    std::vector<const memory::Profile*> profiles;
    for (const Player& player : setup.players) profiles.push_back(&player.memory);
    return profiles;
}

// A copy of each player's strategy, for one engine to own.
template <class AnyStrategy>
std::vector<AnyStrategy> own_strategies(const Setup& setup) {
    std::vector<AnyStrategy> strategies;
    for (const Player& player : setup.players)
        strategies.push_back(player.own_strategy<AnyStrategy>());
    return strategies;
}

}  // namespace cardlab::games
