#pragma once

#include <optional>
#include <vector>

#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// Columns in which most rows hold the same cards.
struct WholeDeck {
    Columns columns;
    std::vector<const SampleRow*> rows;  // those that do

    std::size_t cards() const { return columns.size(); }
    std::size_t evidence() const { return rows.size() * cards(); }
    bool never_varies(std::size_t column) const;
};

std::optional<WholeDeck> find_whole_deck(const Sample& sample, const LogOptions& options);
// Its cards, with the labels in natural order.
Deck deck_of(const WholeDeck& found);

}  // namespace cardlab::logs
