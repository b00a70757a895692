#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "cards/deck.hpp"
#include "logs/options.hpp"

namespace cardlab::logs {

// Where the cards stand in a log's rows, and of which deck they are.
struct CardFormat {
    enum DeckSource : std::uint8_t {
        kNamed,     // by --deck
        kInferred,  // from whole decks, or from --cards and the labels seen
        kGuessed,   // from the largest number seen
    };

    Columns columns;
    std::shared_ptr<const Deck> deck;
    DeckSource deck_source = kNamed;
    unsigned cards_in_row = 0;  // that are read
    bool rows_are_cut = false;  // by --first
    bool rows_are_sorted = false;
    unsigned hands = 0;  // as in bias::Design
    // Above 1, each row is one hand of a deal. The log may then start amid a deal.
    unsigned rows_in_deal = 1;
    unsigned rows_before_first_deal = 0;

    unsigned places() const { return cards_in_row * rows_in_deal; }
    bool is_partial() const { return cards_in_row < deck->size(); }
};

// A card of an inferred deck that has not come up, and so has no label yet.
inline bool is_unseen(std::string_view label) {
    return label.starts_with("(unseen ");
}

}  // namespace cardlab::logs
