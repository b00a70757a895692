#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "games/program_strategy.hpp"
#include "games/uno/describe_recall.hpp"

namespace cardlab::uno {

// `strategy=program`: puts the view to a user's program, and checks what it answers.
class Bot : public games::ProgramStrategy {
public:
    static constexpr bool kUsesMemory = true;
    static constexpr bool kMayDraw = true;

    template <std::size_t kWords>
    [[gnu::noinline]] Play play(const View<kWords>& view, Rng& /*rng*/) {
        const unsigned card = view.legal().lowest();
        if (!view.may_draw() && !(view.legal() - view.deck().twins_of[card]).any()) return {card};
        std::vector<unsigned> scores;
        for (unsigned opponent = 0; opponent < view.players(); ++opponent)
            scores.push_back(view.score(opponent));
        // A wild that is turned as the first card is shown in the hand, like any card to be played.
        return ask_for_play({view.deck().face, view.turn(), listed(view.hand() | view.legal()),
                             listed(view.legal()), view.may_draw(), view.has_drawn(), view.top(),
                             view.color(), view.pile(), view.direction(), std::move(scores),
                             describe_recall(view)});
    }

    template <std::size_t kWords>
    [[gnu::noinline]] unsigned swap_with(const View<kWords>& view, Rng& /*rng*/) {
        return ask_for_swap(describe_recall(view));
    }

private:
    // A copy of the view without the template parameter, so that Bot's code is compiled once.
    struct Situation {
        std::span<const Face> faces;  // by card
        memory::Turn turn;
        std::vector<Card> hand;
        std::vector<Card> legal;
        bool may_draw;
        bool has_drawn;
        Face top;
        unsigned color;
        unsigned pile;
        int direction;
        std::vector<unsigned> scores;  // the mover's, and then in the order of play
        Event recall;
    };

    Play ask_for_play(const Situation& situation);
    unsigned ask_for_swap(const Event& recall);
    Play read_play(const Json& answer, const Situation& situation);

    std::string question_;
};

}  // namespace cardlab::uno
