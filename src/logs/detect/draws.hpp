// The rule that finds the cards of partial deals: they are the one run of columns whose values lie
// in the deck and are distinct within a row.
#pragma once

#include <optional>
#include <vector>

#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// What is known of the deck before its columns are.
struct DeckOutline {
    IsCard is_card;
    unsigned size = 0;
    bool has_copies = false;
    bool is_unmistakable = false;  // unlike numbers, its labels cannot be other data
};

// From --deck or --cards, one of which must be given.
DeckOutline outline_of_deck(const Sample& sample, const LogOptions& options);

// The runs that satisfy the rule, widest first. A faulty shuffle satisfies no rule, so a run that
// has no rival is taken as it is. With `may_split`, a run may be part of adjoining columns of
// cards.
std::vector<Columns> find_draws(const Sample& sample, const DeckOutline& deck, bool may_split);

// The longest run of adjoining columns that hold cards, whatever else they do.
Columns widest_stretch(const Sample& sample, const IsCard& is_card);

// Whether the rows, taken whole, vary and could be draws from the deck.
bool could_be_draws(const Sample& sample, const LogOptions& options);

// Whether a card comes twice in hardly any row.
bool are_distinct(const Sample& sample, Columns columns);
// Whether the values spread over a deck of that size about as a fair draw's do.
bool spreads_over(const Sample& sample, Columns columns, unsigned deck_size);

// Whether the columns are sorted, or else each spreads over the deck, as a month beside a day does
// not.
bool are_alike(const Sample& sample, Columns columns, unsigned deck_size);

// The columns outside `run` that change from row to row, and are no counter, date or time.
std::size_t count_other_data(const Sample& sample, Columns run);

}  // namespace cardlab::logs
