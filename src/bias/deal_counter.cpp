#include "bias/deal_counter.hpp"

namespace cardlab::bias {

DealCounter::DealCounter(const Design& design, std::uint64_t seed) : identities_(design, seed) {
    const Needs needs(design);
    if (needs.overlap) overlap_.emplace(design);
    if (needs.hand_pairs) pairs_.emplace(design);
    if (needs.hand_shapes) shapes_.emplace(design);
    if (needs.equal_deals) equal_deals_.emplace(design);
    if (needs.card_steps) steps_.emplace(design);
}

void DealCounter::add(std::span<const Card> deal, bool follows_valid_row) {
    const std::span<const Card> identities = identities_.assign(deal);
    if (overlap_) overlap_->add(identities, follows_valid_row);
    if (pairs_) pairs_->add(identities);
    if (shapes_) shapes_->add(deal);
    if (equal_deals_) equal_deals_->add(deal);
    if (steps_) steps_->add(identities, follows_valid_row);
}

void DealCounter::write_to(Tally& tally, const Design& design) {
    if (overlap_) tally.overlap = overlap_->counts();
    if (pairs_) tally.hand_pairs = pairs_->counts();
    if (shapes_) tally.hand_shapes = shapes_->counts();
    if (equal_deals_) tally.equal_deals = equal_deals_->counts(design.deals_in_order());
    if (steps_ && design.deals_in_order()) tally.card_steps = steps_->counts();
}

}  // namespace cardlab::bias
