#include "bias/hand_pairs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace cardlab::bias {

bool has_pair_table(const Design& design) {
    constexpr unsigned kLargestHand = 64;
    return !design.big() && design.hand_size() <= kLargestHand;
}

bool has_consecutive_cards(const Design& design) {
    return design.distinct() && std::ranges::all_of(design.labels, is_whole_number);
}

HandPairCounter::HandPairCounter(const Design& design)
    : cards_(design.cards()), hand_size_(design.hand_size()), last_hand_of_(cards_ + 1) {
    if (has_pair_table(design)) counts_.together.resize(cards_ * cards_);
    if (has_consecutive_cards(design)) counts_.consecutive = 0;
}

void HandPairCounter::add(std::span<const Card> identities) {
    for (std::size_t first = 0; first < identities.size(); first += hand_size_) {
        const std::span<const Card> hand = identities.subspan(first, hand_size_);
        if (counts_.consecutive) count_consecutive(hand);
        if (!counts_.together.empty()) count_together(hand);
    }
}

void HandPairCounter::count_consecutive(std::span<const Card> hand) {
    ++hands_;
    for (const Card card : hand) last_hand_of_[card] = hands_;
    for (const Card card : hand)
        *counts_.consecutive += static_cast<unsigned>(last_hand_of_[card + 1] == hands_);
}

void HandPairCounter::count_together(std::span<const Card> hand) {
    for (std::size_t place = 1; place < hand.size(); ++place) {
        const std::size_t card = hand[place];
        for (const std::size_t earlier : hand.first(place))
            ++counts_.together[std::min(card, earlier) * cards_ + std::max(card, earlier)];
    }
}

}  // namespace cardlab::bias
