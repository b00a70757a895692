#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "games/config.hpp"
#include "games/program_strategy.hpp"
#include "memory/profile.hpp"
#include "options/registry.hpp"

namespace cardlab::games {

// A game's strategies. Each entry makes the game's own std::variant, wrapped in a std::any that
// only the game unwraps.
using Strategies = Registry<std::any>;

template <Plugin... Plugins>
Strategies strategies_in(std::type_identity<std::variant<Plugins...>> /*list*/, std::string what) {
    return {std::move(what),
            {{Plugins::about(), [](const Options& options) {
                  return std::any(std::variant<Plugins...>(make_plugin<Plugins>(options)));
              }}...}};
}

// What a player is in any game: a memory and a strategy.
struct Player {
    PlayerConfig config;  // with no name unless the spec gives one
    memory::Profile memory;
    std::any strategy;
    unsigned copies = 1;
    // Set if the player's memory or strategy is a user's program.
    std::optional<programs::Program> memory_program = {};
    std::optional<programs::Program> strategy_program = {};
    // The connection to `strategy_program`, once a ProgramHost has started that program.
    std::shared_ptr<programs::Conversation> conversation = {};

    bool runs_programs() const { return memory_program || strategy_program; }
    // The `events` key of a player whose strategy is a program, if the key was given.
    std::optional<bool> events() const {
        if (!strategy_program || !config.options.has("events")) return std::nullopt;
        return config.options.on("events");
    }

    template <class AnyStrategy>
    const AnyStrategy& strategy_as() const {
        return std::any_cast<const AnyStrategy&>(strategy);
    }

    // A copy for one engine to own.
    template <class AnyStrategy>
    AnyStrategy own_strategy() const {
        AnyStrategy own = strategy_as<AnyStrategy>();
        with_plugin(own, [&]<class T>(T& copy) {
            if constexpr (std::derived_from<T, ProgramStrategy>) copy.connect(conversation);
        });
        return own;
    }
};

// `strategy`, `name` and `copies`, which a PlayerConfig does not keep among its options.
std::vector<Key> listing_keys();

// The keys that a PlayerConfig keeps among its options.
std::vector<Key> option_keys(const GameType& game, std::string_view model,
                             std::string_view strategy);

// Reads `decay:half_life=20,strategy=neighbor`. The game's first strategy is its default.
Player parse_player(const GameType& game, std::string_view text, const InputFiles& files);

}  // namespace cardlab::games
