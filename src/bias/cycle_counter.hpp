#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bias/tally.hpp"
#include "cards/deck.hpp"
#include "kernel/aligned.hpp"

namespace cardlab::bias {

// Counts cycles, and from them parity. Walking a cycle waits for one load after another, so decks
// whose cards fit a byte are gathered 64 at a time, one to a vector lane, and counted together.
class CycleCounter {
public:
    explicit CycleCounter(std::size_t cards);

    // The counts are complete only after `flush`.
    void add(std::span<const Card> order, OrderCounts& counts);
    void flush(OrderCounts& counts);

private:
    void record(std::size_t cycles, OrderCounts& counts) const;
    std::size_t walk(std::span<const Card> order);

    std::size_t cards_;
    std::size_t gathered_ = 0;
    AlignedVector<std::uint8_t> batch_;  // [place][deck]
    std::vector<std::uint8_t> visited_;
};

}  // namespace cardlab::bias
