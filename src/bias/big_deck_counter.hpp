#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bias/tally.hpp"

namespace cardlab::bias {

// Counts the summaries that replace a big deck's matrices, in time nearly linear in the row.
class BigDeckCounter {
public:
    explicit BigDeckCounter(const Design& design);

    // Adds the row to whichever of positions, dealt and inversions `counts` holds.
    void add(std::span<const Card> order, OrderCounts& counts);

private:
    std::uint64_t inversions_in(std::span<const Card> order);

    std::vector<unsigned> row_start_of_;   // by place
    std::vector<std::uint8_t> column_of_;  // by card
    std::vector<Card> seen_;               // a Fenwick tree
};

}  // namespace cardlab::bias
