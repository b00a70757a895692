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

std::vector<unsigned> watched_places(const Design& design) {
    constexpr unsigned kAtEachEnd = 8;
    std::vector<unsigned> places;
    for (unsigned place = 0; place < design.places; ++place) {
        if (place < kAtEachEnd || place + kAtEachEnd >= design.places) places.push_back(place);
    }
    return places;
}

Bins step_bins(const Design& design) {
    constexpr unsigned kMostBins = 128;
    return {design.cards(), std::min(design.cards(), kMostBins)};
}

CardStepCounter::CardStepCounter(const Design& design)
    : places_(watched_places(design)), bins_(step_bins(design)), last_cards_(places_.size()) {
    for (unsigned step = 0; step < 2 * bins_.items; ++step)
        bin_of_.push_back(static_cast<std::uint8_t>(bins_.of(step % bins_.items)));
    counts_.steps.resize(places_.size() * bins_.count);
    counts_.cards.resize(places_.size() * bins_.count);
}

void CardStepCounter::add(std::span<const Card> identities, bool follows_valid_row) {
    const auto [cards, bins] = bins_;
    const auto counted = static_cast<unsigned>(follows_valid_row);
    for (std::size_t at = 0; at < places_.size(); ++at) {
        const Card card = identities[places_[at]];
        const Card last = std::exchange(last_cards_[at], card);
        counts_.steps[at * bins + bin_of_[cards + card - last]] += counted;
        counts_.cards[at * bins + bin_of_[card]] += counted;
    }
}

}  // namespace cardlab::bias
