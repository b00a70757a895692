#include "bias/sampler.hpp"

#include <utility>

#include "cards/set_width.hpp"

namespace cardlab::bias {
namespace {

bool holds_each_card(std::span<const Card> order) {
    Bits<kWidestSet> present;
    for (const Card card : order) present.add(card);
    return present.count() == order.size();
}

}  // namespace

void deal(const Deck& deck, const shuffle::Shuffler& shuffler, std::uint64_t seed,
          std::uint64_t index, std::vector<Card>& order) {
    Rng rng(seed, index, Stream::kDeck);
    order = deck.unshuffled();
    shuffler.shuffle(order, rng);
}

Sampler::Sampler(const Setup& setup)
    : setup_(setup),
      may_lose_cards_(setup.shuffler.loses_cards()),
      counter_(setup.design),
      serial_(setup.design.serial()),
      side_by_side_(setup.shuffler.is_one_fisher_yates()),
      decks_(shuffle::kSideBySide * setup.deck->size()),
      needs_repeats_(Needs(setup.design).repeats),
      hashes_(*setup.deck) {}

template <class Visit>
std::uint64_t Sampler::deal_each(Range range, const std::stop_token& stop, std::uint64_t& invalid,
                                 Visit visit) {
    const std::vector<Card>& unshuffled = setup_.deck->unshuffled();
    const auto deck = [&](std::size_t at) {
        return std::span(decks_).subspan(at * unshuffled.size(), unshuffled.size());
    };
    std::uint64_t index = range.begin;
    while (side_by_side_ && range.end - index >= rngs_.size() && !stop.stop_requested()) {
        for (std::size_t at = 0; at < rngs_.size(); ++at) {
            rngs_[at].restart(setup_.seed, index + at, Stream::kDeck);
            std::ranges::copy(unshuffled, deck(at).begin());
        }
        shuffle::shuffle_side_by_side(decks_, rngs_);
        for (std::size_t at = 0; at < rngs_.size(); ++at) visit(index++, deck(at));
    }
    for (; index < range.end && !stop.stop_requested(); ++index) {
        deal(*setup_.deck, setup_.shuffler, setup_.seed, index, order_);
        if (!may_lose_cards_ || holds_each_card(order_)) {
            visit(index, std::span(order_));
        } else {
            ++invalid;
        }
    }
    return index;
}

void Sampler::randomize_copies(std::uint64_t index, std::span<Card> order) {
    if (!counter_.needs_identities()) return;
    Rng rng(setup_.seed, index, Stream::kPlay);
    counter_.randomize_copies(order, rng);
}

void Sampler::add_step(std::uint64_t index, std::span<const Card> order) {
    serial_.add(order, next_in_series_ == index);
    next_in_series_ = index + 1;
}

// The step from shuffle i-1 to shuffle i is counted with i. So a range first makes the shuffle
// before its own again, and the counts do not depend on where the ranges are cut.
void Sampler::recall_shuffle_before(std::uint64_t index) {
    if (index == 0 || next_in_series_ == index) return;
    next_in_series_.reset();
    std::uint64_t invalid = 0;
    deal_each({index - 1, index}, {}, invalid, [&](std::uint64_t before, std::span<Card> order) {
        randomize_copies(before, order);
        add_step(before, order);
    });
}

Range Sampler::add(Range range, const std::stop_token& stop) {
    if (serial_.is_needed()) recall_shuffle_before(range.begin);
    const bool hashes =
        needs_repeats_ && range.begin == hashed_ && range.end <= kMostRepeatsCompared;
    const std::uint64_t end =
        deal_each(range, stop, invalid_, [&](std::uint64_t index, std::span<Card> order) {
            if (hashes) hashes_->add(order);
            randomize_copies(index, order);
            counter_.add(order);
            if (serial_.is_needed()) add_step(index, order);
        });
    if (hashes) hashed_ = end;
    return {range.begin, end};
}

Tally Sampler::take() {
    Tally tally;
    tally.valid = counter_.take();
    tally.serial = serial_.take();
    tally.invalid = std::exchange(invalid_, 0);
    tally.repeats = std::exchange(repeats_, {});
    return tally;
}

void Sampler::count_repeats(std::uint64_t indexes, const std::stop_token& stop) {
    if (hashed_ > indexes) forget_hashes();
    std::uint64_t invalid = 0;
    const std::uint64_t end =
        deal_each({hashed_, indexes}, stop, invalid,
                  [&](std::uint64_t, std::span<Card> order) { hashes_->add(order); });
    if (end == indexes) repeats_ = {indexes, hashes_->decks(), hashes_->equal_pairs()};
    forget_hashes();
}

void Sampler::forget_hashes() {
    hashes_.emplace(*setup_.deck);
    hashed_ = 0;
}

}  // namespace cardlab::bias
