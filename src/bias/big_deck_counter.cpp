#include "bias/big_deck_counter.hpp"

#include <algorithm>

#include "bias/bins.hpp"

namespace cardlab::bias {

BigDeckCounter::BigDeckCounter(const Design& design) : seen_(design.cards() + 1) {
    const Bins places = place_bins(design);
    const Bins labels = label_bins(design);
    for (unsigned place = 0; place < places.items; ++place) {
        row_start_of_.push_back(places.of(place) * labels.count);
    }
    for (unsigned label = 0; label < labels.items; ++label) {
        column_of_.insert(column_of_.end(), design.copies[label],
                          static_cast<std::uint8_t>(labels.of(label)));
    }
}

void BigDeckCounter::add(std::span<const Card> order, OrderCounts& counts) {
    for (std::size_t place = 0; place < order.size() && !counts.positions.empty(); ++place) {
        ++counts.positions[row_start_of_[place] + column_of_[order[place]]];
    }
    if (counts.dealt) {
        for (const Card card : order) ++(*counts.dealt)[card];
    }
    if (counts.inversions) *counts.inversions += inversions_in(order);
}

std::uint64_t BigDeckCounter::inversions_in(std::span<const Card> order) {
    std::ranges::fill(seen_, 0);
    std::uint64_t inversions = 0;
    for (const Card card : order) {
        for (std::size_t at = card + 1U; at < seen_.size(); at += at & -at) inversions += seen_[at];
        for (std::size_t at = card; at > 0; at -= at & -at) ++seen_[at];
    }
    return inversions;
}

}  // namespace cardlab::bias
