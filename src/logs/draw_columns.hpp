// Whether the columns that look like cards are one draw. A bonus ball, a prize, or a suit beside
// its rank would otherwise be blamed on the shuffle.
#pragma once

#include "logs/sample.hpp"

namespace cardlab::logs {

// The longest run of `columns` that is sorted in nearly every row, or else all of them.
Columns sorted_part(const Sample& sample, Columns columns);

// Refuses a log whose rows repeat a card only because one column is unlike the others.
void refuse_foreign_columns(const Sample& sample, Columns columns);

// Hands of one deal never share a card, which would look like a shuffle that avoids repeats.
void refuse_deals_over_rows(const Sample& sample, Columns columns, std::size_t cards);

// Refuses a log with suit and rank in alternate columns, for a deck of that many cards.
void refuse_split_cards(const Sample& sample, Columns columns, std::size_t cards);

}  // namespace cardlab::logs
