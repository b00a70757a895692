#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bias/tally.hpp"
#include "cards/deck.hpp"

namespace cardlab::bias {

// The chance that two different decks or deals have the same hash.
constexpr double kChanceOfEqualHashes = 0x1p-64;

inline double pairs_among(std::uint64_t rows) {
    return static_cast<double>(rows) * static_cast<double>(rows - 1) / 2;
}

// Finds equal decks by a 64-bit hash of their labels.
class RepeatCounter {
public:
    explicit RepeatCounter(const Deck& deck) : deck_(deck), distinct_(deck.is_all(1)) {}

    void add(std::span<const Card> order);
    std::uint64_t decks() const { return hashes_.size(); }
    std::uint64_t equal_pairs();

private:
    const Deck& deck_;
    bool distinct_;
    std::vector<Card> labels_;
    std::vector<std::uint64_t> hashes_;
};

// Finds equal deals by 64-bit hashes of their labels. Whether the order within a hand means
// anything is known only at the end of a log, so each deal is hashed both with and without it.
class EqualDealCounter {
public:
    explicit EqualDealCounter(const Design& design);

    void add(std::span<const Card> deal);
    EqualDeals counts(bool in_order);

private:
    std::size_t hand_size_;
    std::vector<std::uint64_t> label_hash_of_card_;
    std::vector<std::uint64_t> in_order_;
    std::vector<std::uint64_t> in_any_order_;
};

// The natural logarithm of the number of orders that look different.
double log_possible_decks(const Design& design);

// The Poisson null needs the decks compared to be under 1% of the possible ones.
bool can_test_repeats(const Design& design, std::uint64_t decks);

}  // namespace cardlab::bias
