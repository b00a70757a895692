#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bias/big_deck_counter.hpp"
#include "bias/cycle_counter.hpp"
#include "bias/neighbors.hpp"
#include "cardlab/core/rng.hpp"
#include "cards/deck.hpp"

namespace cardlab::bias {

// Counts orders into an OrderCounts. The matrices are counted in bytes, so that they stay in the L1
// cache, and are flushed to the 64-bit counts every 255 rows.
class OrderCounter {
public:
    explicit OrderCounter(const Design& design);

    // Whether `add` needs the copies of each label renumbered by `randomize_copies` first.
    bool needs_identities() const { return needs_.identities; }
    void randomize_copies(std::span<Card> order, Rng& rng);

    void add(std::span<const Card> order);

    // Returns the counts since the last call, and resets them.
    OrderCounts take();

private:
    void count_before();
    void flush();

    Design design_;
    Needs needs_;
    std::size_t cards_;
    std::size_t before_stride_;
    OrderCounts counts_;
    unsigned unflushed_ = 0;
    AlignedVector<std::uint8_t> positions_;
    AlignedVector<std::uint8_t> successors_;
    AlignedVector<std::uint8_t> before_;
    std::vector<Card> place_of_;
    AlignedVector<std::int8_t> narrow_place_of_;
    std::vector<Card> scratch_;
    CycleCounter cycles_;
    NeighborCounter neighbors_;
    std::optional<BigDeckCounter> big_;
};

}  // namespace cardlab::bias
