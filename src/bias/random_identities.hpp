#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bias/design.hpp"
#include "cardlab/core/rng.hpp"

namespace cardlab::bias {

// Decides at random which copy of its label each card of a deal is. A fair deal from any deck then
// looks like a fair deal of distinct cards. The cost depends on the deal's size, not the deck's.
class RandomIdentities {
public:
    RandomIdentities(const Design& design, std::uint64_t seed);

    // The copies of a label must be numbered as they appear. The result lasts until the next call.
    std::span<const Card> assign(std::span<const Card> deal);

private:
    Rng rng_;
    std::vector<Card> identities_;
    std::vector<Card> copies_from_;  // by card: its copies from itself on; empty if none has any
    std::vector<Card> deal_;
};

}  // namespace cardlab::bias
