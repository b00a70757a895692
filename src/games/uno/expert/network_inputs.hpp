#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/uno/view.hpp"

namespace cardlab::uno {

// Some cards, counted by kind.
struct CardCounts {
    RealByColor of_color;
    RealByColor actions;  // skip, reverse and +2
    std::array<float, kRanks> of_rank;
    float total;
};

// One thing that the mover may do. A wild is one for each color.
struct Choice {
    Play play;
    Face face;            // the top card afterward, with the color named
    unsigned copies = 0;  // of that card in the hand

    bool is_draw() const { return play == kNoPlay; }
};

// All that the network is told, taken from a view alone. The struct is not a template, so that the
// rest of the expert is compiled once.
struct NetworkInputs {
    struct Opponent {
        unsigned size;
        HandNotes notes;
    };

    template <std::size_t kWords>
    NetworkInputs(const View<kWords>& view, const CardCounts& whole_deck, bool may_draw_now);

    const Rules& rules;
    unsigned players;
    unsigned color;
    unsigned owed;
    bool may_draw;
    bool has_drawn;
    const CardCounts& deck;
    CardCounts hand;
    CardCounts discards;                          // those recalled
    std::array<Opponent, kMaxPlayers> opponents;  // from 1, in the order of play

    static constexpr std::size_t kMostChoices = kColors * kRanks + 1;
    unsigned choice_count = 0;
    // The union leaves unused elements uninitialized, as clearing them would cost more than a turn.
    union {
        std::array<Choice, kMostChoices> choices;
    };
};

template <std::size_t kWords>
CardCounts card_counts_of(const CardSets<kWords>& deck, const Bits<kWords>& cards) {
    CardCounts counts;
    counts.of_color = deck.count_by_color(cards);
    counts.actions = deck.count_by_color(cards & deck.actions);
    for (unsigned rank = 0; rank < kRanks; ++rank)
        counts.of_rank[rank] =
            static_cast<float>(static_cast<int>((cards & deck.of_rank[rank]).count()));
    counts.total = static_cast<float>(static_cast<int>(cards.count()));
    return counts;
}

template <std::size_t kWords>
NetworkInputs::NetworkInputs(const View<kWords>& view, const CardCounts& whole_deck,
                             bool may_draw_now)
    : rules(view.rules()),
      players(view.players()),
      color(view.color()),
      owed(view.owed()),
      may_draw(may_draw_now),
      has_drawn(view.has_drawn()),
      deck(whole_deck) {
    const CardSets<kWords>& sets = view.deck();
    const Recollection<kWords>& recalled = view.recall();
    // A wild that is turned as the first card counts as held.
    const Bits<kWords> held = view.hand() | view.legal();
    hand = card_counts_of(sets, held);
    discards = card_counts_of(sets, recalled.discards() - held);
    for (unsigned opponent = 1; opponent < players; ++opponent) {
        const unsigned size = view.hand_size(opponent);
        opponents[opponent] = {size, recalled.of_seat(view.seat_of(opponent), size)};
    }

    for (auto rest = view.legal() - sets.of_color[kNoColor]; rest.any();) {
        const unsigned card = rest.lowest();
        rest -= sets.twins_of[card];
        choices[choice_count++] = {{card}, sets.face[card], (held & sets.twins_of[card]).count()};
    }
    for (auto rest = view.legal() & sets.of_color[kNoColor]; rest.any();) {
        const unsigned card = rest.lowest();
        const std::uint8_t rank = sets.face[card].rank;
        rest -= sets.of_rank[rank];
        for (std::uint8_t named = 0; named < kColors; ++named)
            choices[choice_count++] = {{card, named}, {named, rank}};
    }
    if (may_draw)
        choices[choice_count++] = {kNoPlay, {static_cast<std::uint8_t>(color), view.top().rank}};
}

}  // namespace cardlab::uno
