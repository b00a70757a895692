#include "bias/cycle_counter.hpp"

#include <algorithm>
#include <array>

#include "kernel/vector_loops.hpp"

namespace cardlab::bias {

CycleCounter::CycleCounter(std::size_t cards)
    : cards_(cards), batch_(cards <= 256 ? cards * vector_loops::kByteBlock : 0), visited_(cards) {}

void CycleCounter::add(std::span<const Card> order, OrderCounts& counts) {
    if (batch_.empty()) {
        record(walk(order), counts);
        return;
    }
    std::uint8_t* cell = &batch_[gathered_];
#pragma GCC unroll 4
    for (std::size_t place = 0; place < order.size(); ++place) {
        cell[place * vector_loops::kByteBlock] = static_cast<std::uint8_t>(order[place]);
    }
    if (++gathered_ == vector_loops::kByteBlock) flush(counts);
}

// Repeatedly removes the highest card from its cycle, by pointing its predecessor at its successor.
// A cycle is counted when that card is its only member.
void CycleCounter::flush(OrderCounts& counts) {
    if (gathered_ == 0) return;
    std::array<std::uint8_t, vector_loops::kByteBlock> ended{};
    for (auto last = static_cast<std::uint8_t>(cards_ - 1); last > 0; --last) {
        const std::uint8_t* const leads_to = &batch_[last * vector_loops::kByteBlock];
        for (std::size_t deck = 0; deck < ended.size(); ++deck) {
            ended[deck] += static_cast<std::uint8_t>(leads_to[deck] == last);
        }
        vector_loops::replace_in_columns(batch_.data(), last, last, leads_to);
    }
    for (std::size_t deck = 0; deck < gathered_; ++deck) {
        record(std::size_t{1} + ended[deck], counts);
    }
    gathered_ = 0;
}

std::size_t CycleCounter::walk(std::span<const Card> order) {
    std::ranges::fill(visited_, 0);
    std::size_t cycles = 0;
    for (std::size_t start = 0; start < cards_; ++start) {
        cycles += static_cast<std::size_t>(visited_[start] == 0);
        for (std::size_t place = start; visited_[place] == 0; place = order[place]) {
            visited_[place] = 1;
        }
    }
    return cycles;
}

void CycleCounter::record(std::size_t cycles, OrderCounts& counts) const {
    counts.cycles += cycles;
    counts.odd += (cards_ - cycles) % 2;
}

}  // namespace cardlab::bias
