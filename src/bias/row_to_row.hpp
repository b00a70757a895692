// The counts between each row and the next. Only two consecutive valid rows make a step.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bias/bins.hpp"
#include "bias/order_counter.hpp"

namespace cardlab::bias {

// Counts the permutation that takes each whole deck to the next.
class SerialCounter {
public:
    explicit SerialCounter(const Design& serial)
        : counter_(serial), last_place_of_(serial.places), step_(serial.places) {}

    bool is_needed() const { return !step_.empty(); }
    void add(std::span<const Card> order, bool follows_valid_row);
    OrderCounts take() { return counter_.take(); }

private:
    OrderCounter counter_;
    std::vector<Card> last_place_of_;
    std::vector<Card> step_;
};

// Counts the cards that each partial deal shares with the next.
class OverlapCounter {
public:
    explicit OverlapCounter(const Design& design) : last_row_of_(design.cards()) {}

    void add(std::span<const Card> identities, bool follows_valid_row);
    const Overlap& counts() const { return counts_; }

private:
    Overlap counts_;
    std::uint64_t row_ = 1;
    std::vector<std::uint64_t> last_row_of_;
};

// The places at which CardStepCounter looks: up to eight at each end of a row, because a
// generator's first numbers settle one end of the deck.
std::vector<unsigned> watched_places(const Design& design);
Bins step_bins(const Design& design);

// Counts how far on in the deck the card at a place is from the card there in the row before.
class CardStepCounter {
public:
    explicit CardStepCounter(const Design& design);

    void add(std::span<const Card> identities, bool follows_valid_row);
    const CardSteps& counts() const { return counts_; }

private:
    std::vector<unsigned> places_;
    Bins bins_;
    std::vector<Card> last_cards_;      // by watched place
    std::vector<std::uint8_t> bin_of_;  // twice over, which spares a modulo
    CardSteps counts_;
};

}  // namespace cardlab::bias
