#include "games/uno/lanes/cards.hpp"

#include <algorithm>

#include "games/uno/deck.hpp"

namespace cardlab::uno::in_lanes {

std::vector<Card> deck_cards_of(const Deck& deck) {
    if (deck.size() != kDeckSize) return {};
    std::vector<Face> unclaimed = faces_of(deck);
    std::vector<Card> cards(kCardNumbers);
    for (unsigned number = 0; number < kCardNumbers; ++number) {
        if (!is_card(number)) continue;
        const auto found = std::ranges::find(unclaimed, face_of_card(number));
        if (found == unclaimed.end()) return {};
        cards[number] = static_cast<Card>(found - unclaimed.begin());
        found->rank = kRanks;
    }
    return cards;
}

}  // namespace cardlab::uno::in_lanes
