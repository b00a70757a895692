#include "bias/row_to_row.hpp"

#include <algorithm>
#include <utility>

namespace cardlab::bias {

void SerialCounter::add(std::span<const Card> order, bool follows_valid_row) {
    if (!is_needed()) return;
    if (follows_valid_row) {
        std::ranges::transform(order, step_.begin(),
                               [&](Card card) { return last_place_of_[card]; });
        counter_.add(step_);
    }
    Card place = 0;
    for (const Card card : order) last_place_of_[card] = place++;
}

void OverlapCounter::add(std::span<const Card> identities, bool follows_valid_row) {
    unsigned shared = 0;
    const std::uint64_t row = row_++;
    for (const Card card : identities)
        shared += static_cast<unsigned>(std::exchange(last_row_of_[card], row + 1) == row);
    if (!follows_valid_row) return;
    ++counts_.pairs;
    counts_.shared += shared;
}

}  // namespace cardlab::bias
