// An engine describes what happens through `tell`. In batch runs nobody watches, and the call, with
// the event it would have built, compiles to nothing.
#pragma once

#include <concepts>
#include <functional>
#include <utility>

namespace cardlab {

struct Unwatched {};

template <class Observer>
constexpr bool kIsWatched = !std::same_as<Observer, Unwatched>;

template <class Observer, class Describe>
void tell([[maybe_unused]] const Observer& observer, [[maybe_unused]] Describe describe) {
    if constexpr (requires { observer.target_type(); }) {
        // The engine with an observer also plays the tables that the faster engines cannot. The
        // observer is then an empty std::function.
        if (observer) observer(describe());
    } else if constexpr (kIsWatched<Observer>) {
        observer(describe());
    }
}

// An observer that passes each event to `first`, unless that is empty, and then to `second`.
template <class Event>
std::function<void(const Event&)> both_observers(std::function<void(const Event&)> first,
                                                 std::function<void(const Event&)> second) {
    if (!first) return second;
    return [first = std::move(first), second = std::move(second)](const Event& event) {
        first(event);
        second(event);
    };
}

}  // namespace cardlab
