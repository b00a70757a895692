// A hand's pattern is the sizes of its groups, largest first. By suit a bridge hand may be 4-4-3-2,
// and by rank a full house is 3-2.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "bias/tally.hpp"

namespace cardlab::bias {

constexpr unsigned kLargestPatternedHand = 26;

enum class Grouping : std::uint8_t { kByRank, kBySuit };

struct Pattern {
    std::vector<unsigned> sizes;  // without the empty groups
    double chance;                // in a fair hand
};

// Every pattern that a hand can have, for a deck with ranks and suits.
class Patterns {
public:
    Patterns(const Design& design, Grouping grouping);

    // Saved results depend on this order: by the number of largest groups, then of the next size...
    const std::vector<Pattern>& all() const { return patterns_; }
    std::size_t index_of(std::span<const Card> hand) const;

private:
    // A pattern as one number, whose digit for each size is the number of groups of that size.
    using Code = std::uint64_t;
    static constexpr std::size_t kMostGroups = 16;

    std::vector<unsigned> sizes_of(Code code) const;

    std::vector<Code> code_of_size_;  // the code of one group of each size
    std::vector<std::uint8_t> group_of_card_;
    std::vector<Pattern> patterns_;
    std::unordered_map<Code, std::size_t> index_of_code_;
};

class ShapeCounter {
public:
    explicit ShapeCounter(const Design& design);

    void add(std::span<const Card> deal);
    const HandShapes& counts() const { return counts_; }

private:
    std::size_t hand_size_;
    Patterns by_rank_;
    Patterns by_suit_;
    HandShapes counts_;
};

}  // namespace cardlab::bias
