#include "bias/random_identities.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cardlab::bias {

RandomIdentities::RandomIdentities(const Design& design, std::uint64_t seed)
    : rng_(seed, 0, Stream::kDeck), identities_(design.cards()), deal_(design.places) {
    if (design.distinct()) return;
    std::iota(identities_.begin(), identities_.end(), Card{0});
    for (unsigned copies : design.copies) {
        while (copies > 0) copies_from_.push_back(static_cast<Card>(copies--));
    }
}

std::span<const Card> RandomIdentities::assign(std::span<const Card> deal) {
    if (copies_from_.empty()) return deal;
    // Each card takes one step of Fisher-Yates among the copies of its label.
    for (std::size_t place = 0; place < deal.size(); ++place) {
        const Card card = deal[place];
        if (copies_from_[card] > 1) {
            std::swap(identities_[card], identities_[card + rng_.below(copies_from_[card])]);
        }
        deal_[place] = identities_[card];
    }
    return deal_;
}

}  // namespace cardlab::bias
