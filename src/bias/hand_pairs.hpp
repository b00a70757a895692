// Counts which cards come together in a hand.
#pragma once

#include <span>
#include <vector>

#include "bias/tally.hpp"

namespace cardlab::bias {

// The table of all pairs has the square of the deck as its size, and costs the square of a hand.
bool has_pair_table(const Design& design);
// Whether the cards are distinct numbers, for which consecutive ones mean something.
bool has_consecutive_cards(const Design& design);

class HandPairCounter {
public:
    explicit HandPairCounter(const Design& design);

    void add(std::span<const Card> identities);
    const HandPairs& counts() const { return counts_; }

private:
    void count_consecutive(std::span<const Card> hand);
    void count_together(std::span<const Card> hand);

    std::size_t cards_;
    std::size_t hand_size_;
    HandPairs counts_;
    std::uint64_t hands_ = 0;
    std::vector<std::uint64_t> last_hand_of_;  // by card, with one more beyond the last
};

}  // namespace cardlab::bias
