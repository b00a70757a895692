// The interface for UNO strategies.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/core/game_hooks.hpp"
#include "cardlab/core/plugin.hpp"
#include "cardlab/uno/rules.hpp"

namespace cardlab::uno {

struct Play {
    unsigned card = 0;
    // The color to name with a wild. kNoColor means a random color.
    unsigned color = kNoColor;

    bool operator==(const Play&) const = default;
};

// If view.may_draw(), returning kNoPlay draws instead of playing, or keeps the card just drawn.
constexpr Play kNoPlay = {~0U};

template <std::size_t kWords>
class View;

template <class T>
concept SetOfCards = requires(const T cards, unsigned card, Rng& rng, void (*action)(unsigned)) {
    { cards.any() } -> std::same_as<bool>;
    { cards.count() } -> std::same_as<unsigned>;
    { cards.has(card) } -> std::same_as<bool>;
    { cards.lowest() } -> std::same_as<unsigned>;
    { cards.pick(rng) } -> std::same_as<unsigned>;
    { ((cards & cards) | cards) - cards } -> std::same_as<T>;
    cards.for_each(action);
};

template <class T>
concept RefersToCards = SetOfCards<std::remove_cvref_t<T>>;

// Everything that a strategy can see. The view's type depends on the size of the deck. Opponents
// are counted in the order of play: 1 is next, and players() - 1 is previous.
template <class T>
concept TableView = requires(const T view, unsigned number) {
    { view.hand() } -> RefersToCards;
    { view.legal() } -> RefersToCards;
    { view.deck().face[number] } -> std::convertible_to<Face>;
    { view.deck().of_color[number] } -> RefersToCards;
    { view.deck().of_rank[number] } -> RefersToCards;
    { view.top() } -> std::same_as<Face>;
    { view.color() } -> std::same_as<unsigned>;
    { view.pile() } -> std::same_as<unsigned>;
    { view.direction() } -> std::same_as<int>;
    { view.may_draw() } -> std::same_as<bool>;
    { view.has_drawn() } -> std::same_as<bool>;
    { view.rules() } -> std::convertible_to<Rules>;
    { view.players() } -> std::same_as<unsigned>;
    { view.hand_size(number) } -> std::same_as<unsigned>;
    { view.score(number) } -> std::same_as<unsigned>;
    { view.seat_of(number) } -> std::same_as<unsigned>;
    { view.recall().discards() } -> RefersToCards;
    { view.recall().of_seat(number, number).most_of[number] } -> std::convertible_to<int>;
    { view.recall().of_seat(number, number).named } -> std::convertible_to<unsigned>;
};

// The plug-in concept. `play` takes `const auto& view`, and returns one of view.legal().
// Optional, as are the members in game_hooks.hpp:
//
//     static constexpr bool kUsesMemory = true;        without it, nothing is ever recalled
//     static constexpr bool kMayDraw = true;           without it, it may never return kNoPlay
//     unsigned swap_with(const auto& view, Rng& rng);  the opponent to swap hands with after a 7
template <class T, class AnyView>
concept StrategyFor =
    Plugin<T> && TableView<AnyView> && requires(T strategy, const AnyView& view, Rng& rng) {
        { strategy.play(view, rng) } -> std::same_as<Play>;
    };

template <class T>
concept UsesMemory = T::kUsesMemory;

template <class T>
concept MayDraw = T::kMayDraw;

// The opponent with the fewest cards. A tie goes to the nearest in the order of play.
unsigned smallest_hand(const auto& view) {
    unsigned best = 1;
    for (unsigned opponent = 2; opponent < view.players(); ++opponent) {
        if (view.hand_size(opponent) < view.hand_size(best)) best = opponent;
    }
    return best;
}

}  // namespace cardlab::uno
