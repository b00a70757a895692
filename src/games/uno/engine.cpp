#include "games/uno/engine.hpp"

#include "cards/set_width.hpp"
#include "games/uno/game.hpp"
#include "games/uno/narration.hpp"

namespace cardlab::uno {

std::vector<const memory::Profile*> consulted_memories(const games::Setup& setup) {
    std::vector<const memory::Profile*> profiles;
    for (const games::Player& player : setup.players) {
        const bool consulted = with_plugin(player.strategy_as<AnyStrategy>(),
                                           []<class T>(const T&) { return UsesMemory<T>; });
        profiles.push_back(consulted ? &player.memory : nullptr);
    }
    return profiles;
}

const Scoring* smart_scoring(const games::Player& player, unsigned players) {
    const auto* const smart = std::get_if<Smart>(&player.strategy_as<AnyStrategy>());
    return smart != nullptr ? &smart->scoring_for(players) : nullptr;
}

games::Engine make_engine(const games::Setup& setup) {
    if (setup.config.wants_measures() || setup.audience) return make_engine(setup, Watcher());
    return with_set_width(*setup.deck, [&]<std::size_t kWords>() {
        return games::engine_of<Game<kWords, Unwatched>, kWords == 2>(setup, Unwatched());
    });
}

games::Engine make_engine(const games::Setup& setup, Watcher watcher) {
    if (setup.audience) watcher = both_observers(std::move(watcher), announcer(setup));
    if (setup.deck->size() <= 2 * kWordBits)
        return games::engine_of<Game<2, Watcher>>(setup, std::move(watcher));
    return games::engine_of<Game<kWidestSet, Watcher>>(setup, std::move(watcher));
}

}  // namespace cardlab::uno
