#pragma once

#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cards/deck.hpp"

namespace cardlab::uno {

// The same deck with its labels in text notation. Refuses a label that is not an UNO card.
Deck as_uno_deck(const Deck& deck);

// The face of each card, indexed by card number.
std::vector<Face> faces_of(const Deck& deck);

}  // namespace cardlab::uno
