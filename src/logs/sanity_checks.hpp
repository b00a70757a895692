// Checks for logs that could be read, but perhaps not as their author meant. Each refuses the log
// or warns.
#pragma once

#include <string_view>

#include "cards/label.hpp"
#include "logs/sample.hpp"

namespace cardlab::logs {

// Node and NumPy print "..." for most of a long list.
void refuse_abridgment(std::string_view cell, std::uint64_t line);
void refuse_abridged_lists(const Sample& sample);
// A shuffle printed one card a line would pass for a perfectly even set of single draws.
void refuse_deck_in_one_column(const Sample& sample, std::size_t column, unsigned cards);
// Before and after, or hand and board, are not two shuffles.
void refuse_lists_that_share_lines(const Sample& sample, std::string_view start);
// A doubled card at either end must not pass for some other column.
void refuse_cards_beside(const WholeDeck& found, const Sample& sample, const LabelIndex& deck);
void warn_of_unmoving_ends(const WholeDeck& found, const Warn& warn);

}  // namespace cardlab::logs
