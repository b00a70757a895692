// The interface for flip-pair strategies.
#pragma once

#include <concepts>

#include "cardlab/core/bit_ref.hpp"
#include "cardlab/core/game_hooks.hpp"
#include "cardlab/core/plugin.hpp"

namespace cardlab::flip {

template <class Table, class Strategy, class Observer>
class Game;
template <class Cards>
class PlaceSet;
template <class Recall>
class View;

// A place on the table. A Place never reveals which card lies there.
class Place {
public:
    bool operator==(const Place&) const = default;

private:
    template <class, class, class>
    friend class Game;
    template <class>
    friend class PlaceSet;
    template <class>
    friend class View;

    explicit Place(BitRef card) : card_(card), number_(card.number()) {}
    explicit Place(unsigned number) : card_(BitRef::of(number)), number_(number) {}

    template <class Form>
    Form as() const {
        if constexpr (std::same_as<Form, BitRef>) {
            return card_;
        } else {
            return number_;
        }
    }

    // An engine uses one of the two forms, and the compiler drops the other.
    BitRef card_;
    unsigned number_;
};

// The place that the mover has just turned up. Only the engine can make one.
class Turned : public Place {
    template <class, class, class>
    friend class Game;

    explicit Turned(Place place) : Place(place) {}
};

// The properties of the game that a strategy may require.
struct Conditions {
    unsigned players = 0;
    bool twins_only = false;
    bool extra_turn = false;
};

template <class T>
concept SetOfPlaces = requires(const T places, Place place, Rng& rng) {
    { places.any() } -> std::same_as<bool>;
    { places.count() } -> std::same_as<unsigned>;
    { places.has(place) } -> std::same_as<bool>;
    { places.without(place) } -> std::same_as<T>;
    { places.pick(rng) } -> std::same_as<Place>;
};

template <class T>
concept MaybePlace = requires(const T place) {
    static_cast<bool>(place);
    { *place } -> std::convertible_to<Place>;
};

// Everything that a strategy can see. The view's type depends on the size of the deck.
template <class T>
concept TableView = requires(const T view, Place place, Turned first, unsigned position, Rng& rng) {
    { view.pairs_left() } -> std::same_as<unsigned>;
    { view.lead() } -> std::same_as<int>;
    { view.follows_pass() } -> std::same_as<bool>;
    { view.recalled() } -> SetOfPlaces;
    { view.unrecalled() } -> SetOfPlaces;
    { view.recalls(place) } -> std::same_as<bool>;
    { view.recalled_pair(rng) } -> MaybePlace;
    { view.recalled_match(first, rng) } -> MaybePlace;
    { view.explore(rng) } -> std::same_as<Place>;
    { view.explore(first, rng) } -> std::same_as<Place>;
    { view.positions() } -> std::same_as<unsigned>;
    { view.position_of(place) } -> std::same_as<unsigned>;
    { view.at(position) } -> MaybePlace;
};

// The plug-in concept. Both members take `const auto& view`, and must return two different places.
// Optional, as are the members in game_hooks.hpp:
//
//     static void check(const Conditions&);  throws an InputError where it does not apply
template <class T, class AnyView>
concept StrategyFor = Plugin<T> && TableView<AnyView> &&
                      requires(T strategy, const AnyView& view, Turned turned, Rng& rng) {
                          { strategy.first(view, rng) } -> std::same_as<Place>;
                          { strategy.second(view, turned, rng) } -> std::same_as<Place>;
                      };

}  // namespace cardlab::flip
