#pragma once

#include <array>
#include <stdexcept>

#include "cardlab/uno/dealer.hpp"
#include "cardlab/uno/settings.hpp"

namespace cardlab::uno {

// A player as the engine sees it: its habits, and the questions that go to its strategy.
class Seat {
public:
    Seat() = default;
    explicit Seat(const Player& player)
        : miss_call(player.options.real("miss_call")),
          bluff(player.options.real("bluff")),
          challenge(player.options.real("challenge")),
          strategy_(&player.strategy) {}

    template <std::size_t kWords>
    Play play(const View<kWords>& view, Rng& rng) const {
        const Play play =
            with_plugin(*strategy_, [&](const auto& strategy) { return strategy.play(view, rng); });
        if (!view.legal().has(play.card)) [[unlikely]]
            reject("a strategy played a card that is not legal");
        return play;
    }

    template <std::size_t kWords>
    unsigned swap_with(const View<kWords>& view, Rng& rng) const {
        const unsigned opponent = with_plugin(*strategy_, [&](const auto& strategy) {
            if constexpr (requires { strategy.swap_with(view, rng); }) {
                return strategy.swap_with(view, rng);
            } else {
                return smallest_hand(view);
            }
        });
        if (opponent == 0 || opponent >= view.players())
            reject("a strategy swapped hands with no opponent");
        return opponent;
    }

    Chance miss_call;
    Chance bluff;
    Chance challenge;

private:
    [[noreturn, gnu::noinline]] static void reject(const char* fault) {
        throw std::logic_error(fault);
    }

    const AnyStrategy* strategy_ = nullptr;
};

using Seats = std::array<Seat, kMaxPlayers>;

// Of a view whose strategy has consulted its memory.
template <std::size_t kWords>
Event describe_recall(const View<kWords>& view, Rotation rotation, Rng& rng) {
    Event event = {Event::Kind::kRecall, rotation.seat, listed(view.recalled_discards(rng))};
    for (unsigned opponent = 1; opponent < view.players(); ++opponent) {
        const RecalledHand hand = view.recalled_hand(opponent, rng);
        Event::Opponent told = {
            rotation.ahead(opponent), view.hand_size(opponent), {}, hand.named()};
        for (unsigned color = 0; color < kColors; ++color)
            told.most_of[color] = hand.most_of(color, told.size);
        event.opponents.push_back(told);
    }
    return event;
}

}  // namespace cardlab::uno
