#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bias/hand_pairs.hpp"
#include "bias/patterns.hpp"
#include "bias/random_identities.hpp"
#include "bias/repeats.hpp"
#include "bias/row_to_row.hpp"

namespace cardlab::bias {

// Makes the counts that only logs have, as far as the chosen tests need them.
class DealCounter {
public:
    DealCounter(const Design& design, std::uint64_t seed);

    // The copies of a label must be numbered as they appear.
    void add(std::span<const Card> deal, bool follows_valid_row);
    // By now `design` may have learned that the rows are sorted.
    void write_to(Tally& tally, const Design& design);

private:
    RandomIdentities identities_;
    std::optional<OverlapCounter> overlap_;
    std::optional<HandPairCounter> pairs_;
    std::optional<ShapeCounter> shapes_;
    std::optional<EqualDealCounter> equal_deals_;
    std::optional<CardStepCounter> steps_;
};

}  // namespace cardlab::bias
