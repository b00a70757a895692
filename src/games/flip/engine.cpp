#include "games/flip/engine.hpp"

#include <algorithm>

#include "cards/set_width.hpp"
#include "games/flip/card_table.hpp"
#include "games/flip/game.hpp"
#include "games/flip/narration.hpp"
#include "games/flip/set_table.hpp"

namespace cardlab::flip {
namespace {

// How the general engine stores the table. The choice affects which random numbers are drawn, so it
// must depend on the settings alone.
enum class TableRepresentation : std::uint8_t { kBitSets, kCardList };

// Whether the memory holds so few cards that a random draw seldom lands on one.
bool holds_few(const memory::Profile& profile) {
    constexpr unsigned kFewSlots = 16;
    constexpr double kShortAge = 30;
    return (profile.slots > 0 && profile.slots <= kFewSlots) ||
           (profile.model.survival && profile.model.survival(kShortAge) < 0.25);
}

bool all_are(const games::Setup& setup, auto kind) {
    return std::ranges::all_of(setup.players, kind, &games::Player::memory);
}

TableRepresentation representation_for(const games::Setup& setup) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(setup.players, holds, &games::Player::memory);
    };
    using memory::Profile;
    if (any([](const Profile& each) {
            return each.model.recalls_sets && !each.model.recalls_each_fact;
        }))
        return TableRepresentation::kBitSets;
    if (has_slips(setup.config)) return TableRepresentation::kCardList;
    if (all_are(setup, &Profile::is_perfect)) return TableRepresentation::kBitSets;
    const bool sets_are_slow = setup.deck->size() > 2 * kWordBits || any([](const Profile& each) {
                                   return each.model.recalls_each_fact && !each.model.recalls_sets;
                               });
    const bool cards_are_quick = setup.deck->is_all(2) && all_are(setup, holds_few);
    return sets_are_slow || cards_are_quick ? TableRepresentation::kCardList
                                            : TableRepresentation::kBitSets;
}

template <class Table, class Observer>
games::Engine engine_with(const games::Setup& setup, Observer observer, const Person& person = {}) {
    constexpr bool kIsQuick = !kIsWatched<Observer>;
    using Strategy = std::conditional_t<kIsQuick, InlinedStrategy, AnyStrategy>;
    return games::engine_of<Game<Table, Strategy, Observer>, kIsQuick>(setup, std::move(observer),
                                                                       person);
}

template <class Observer>
games::Engine engine_by_cards(const games::Setup& setup, const Observer& observer,
                              const Person& person = {}) {
    return setup.deck->is_all(2) ? engine_with<CardTable<true>>(setup, observer, person)
                                 : engine_with<CardTable<false>>(setup, observer, person);
}

template <std::size_t kWords, class Observer>
games::Engine engine_by_sets(const games::Setup& setup, const Observer& observer,
                             const Person& person = {}) {
    return setup.deck->is_all(2) ? engine_with<SetTable<Twins<kWords>>>(setup, observer, person)
                                 : engine_with<SetTable<Groups<kWords>>>(setup, observer, person);
}

}  // namespace

bool has_slips(const games::Config& config) {
    return std::ranges::any_of(config.players, [](const games::PlayerConfig& player) {
        return player.options.real("slip") > 0;
    });
}

games::Engine make_engine(const games::Setup& setup) {
    const auto is_bot = [](const games::Player& player) {
        return player.strategy_program.has_value();
    };
    if (has_slips(setup.config) || setup.config.wants_measures() ||
        std::ranges::any_of(setup.players, is_bot))
        return make_engine(setup, Watcher());
    if (representation_for(setup) == TableRepresentation::kCardList)
        return engine_by_cards(setup, Unwatched());
    return with_set_width(*setup.deck, [&]<std::size_t kWords>() {
        return engine_by_sets<kWords>(setup, Unwatched());
    });
}

games::Engine make_engine(const games::Setup& setup, Watcher watcher, const Person& person) {
    if (setup.audience) watcher = both_observers(std::move(watcher), announcer(setup));
    return representation_for(setup) == TableRepresentation::kCardList
               ? engine_by_cards(setup, watcher, person)
               : engine_by_sets<kWidestSet>(setup, watcher, person);
}

}  // namespace cardlab::flip
