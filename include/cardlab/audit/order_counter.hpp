#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cardlab/audit/tally.hpp"
#include "cardlab/cards/deck.hpp"
#include "cardlab/core/rng.hpp"

namespace cardlab::audit {

// Counts orders into an OrderCounts. The matrices are counted in bytes, which keeps them in the
// fastest cache, and emptied into the real ones every 255 rows.
class OrderCounter {
public:
    explicit OrderCounter(const Design& design);

    // Whether `add` needs the copies of each label renumbered by `randomize_copies` first.
    bool needs_identities() const { return needs_.identities; }
    void randomize_copies(std::span<Card> order, Rng& rng);

    void add(std::span<const Card> order);

    // Everything added since the last call.
    OrderCounts take();

private:
    void count_before();
    void count_cycles(std::span<const Card> order);
    void flush();

    Design design_;
    Needs needs_;
    std::size_t cards_;
    std::size_t before_stride_;
    OrderCounts counts_;
    unsigned unflushed_ = 0;
    std::vector<std::uint8_t> positions_;
    std::vector<std::uint8_t> successors_;
    std::vector<std::uint8_t> before_;
    std::vector<Card> place_of_;
    std::vector<std::int8_t> narrow_place_of_;
    std::vector<Card> scratch_;
};

}  // namespace cardlab::audit
