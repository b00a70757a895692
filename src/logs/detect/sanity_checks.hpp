// Checks for logs that could be read, but perhaps not as their author meant. Each refuses the log
// or warns.
#pragma once

#include "cardlab/core/input_file.hpp"
#include "cards/label.hpp"
#include "logs/detect/whole_deck.hpp"

namespace cardlab::logs {

// Node and NumPy print "..." for most of a long list.
void refuse_abridged_lists(const Sample& sample);
// Before and after, or hand and board, are not two shuffles. Nor are a hand history's hole cards
// and flops deals of one kind.
void refuse_unlike_lists(const Sample& sample, bool is_one_list_of_lists);
// A shuffle printed one card a line would pass for a perfectly even set of single draws.
void refuse_deck_in_one_column(const Sample& sample, std::size_t column, unsigned cards);
// Suit and rank in alternate columns, for a deck of that many cards.
void refuse_split_cards(const Sample& sample, Columns columns, std::size_t cards,
                        const LogOptions& options);
// A doubled card at either end must not pass for some other column.
void refuse_cards_beside(const WholeDeck& found, const Sample& sample, const LabelIndex& deck);
void warn_of_unmoving_ends(const WholeDeck& found, const Warn& warn);

}  // namespace cardlab::logs
