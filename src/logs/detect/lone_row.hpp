// A deck that is inferred from one row has nothing to be compared with, so the row must vouch for
// itself.
#pragma once

#include "cardlab/core/input_file.hpp"
#include "logs/detect/whole_deck.hpp"

namespace cardlab::logs {

// Names in order, such as c1 to c13.
void refuse_lone_header(const WholeDeck& found);

// A card too many or too few, in a deck whose other cards all differ.
void check_for_slip(const Deck& deck, std::uint64_t line, const Warn& warn);

}  // namespace cardlab::logs
