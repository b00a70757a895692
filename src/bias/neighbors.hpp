// Neighbors are cards that lie side by side in a new deck, and often still do after too little
// shuffling. They are twins (copies of one label) if most cards have a twin, and otherwise cards
// with consecutive numbers.
#pragma once

#include <span>
#include <vector>

#include "bias/design.hpp"
#include "cardlab/cards/card.hpp"
#include "stats/outcomes.hpp"

namespace cardlab::bias {

bool neighbors_are_twins(const Design& design);

class NeighborCounter {
public:
    explicit NeighborCounter(const Design& design);

    unsigned count(std::span<const Card> order) const;

private:
    std::vector<Card> label_of_;  // only for twins
};

// The distribution of NeighborCounter::count in one fair shuffle.
stats::Outcomes neighbor_distribution(const Design& design);

}  // namespace cardlab::bias
