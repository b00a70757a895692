#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "cardlab/cards/card.hpp"
#include "cardlab/core/plugin.hpp"

namespace cardlab::shuffle {

// The plug-in concept. `pass` shuffles two or more cards once, place 0 being the top. Optional:
//
//     static constexpr bool kFair = true;        every order is exactly as likely
//     static constexpr bool kLosesCards = true;  it may double or lose cards, so games refuse it
//     std::uint64_t work() const;                what one pass counts toward the limit on passes
template <class T>
concept Algorithm = Plugin<T> && requires(const T algorithm, std::span<Card> deck, Rng& rng) {
    algorithm.pass(deck, rng);
};

template <class T>
concept IsFair = T::kFair;

template <class T>
concept LosesCards = T::kLosesCards;

constexpr std::uint64_t kMaxPasses = 1'000'000;

// Every algorithm takes `passes`; an algorithm declares this key only to change its default.
inline Key passes_key(const char* fallback) {
    return Key::count("passes", fallback, 1, kMaxPasses, "Times to repeat the shuffle");
}

// A copy of the deck before the pass, for algorithms that cannot work in place.
class Before {
public:
    explicit Before(std::span<const Card> deck) { std::ranges::copy(deck, cards_.begin()); }
    Card operator[](std::size_t place) const { return cards_[place]; }

private:
    std::array<Card, kMaxCards> cards_;
};

}  // namespace cardlab::shuffle
