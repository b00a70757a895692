#include "bias/order_counter.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "kernel/vector_loops.hpp"
#include "shuffle/fair_draw.hpp"

namespace cardlab::bias {
namespace {

// The largest deck whose places fit a signed byte.
constexpr std::size_t kMostNarrowCards = 256;

void count_positions(std::span<const Card> order, std::uint8_t* row, std::size_t cards) {
#pragma GCC unroll 4
    for (const Card card : order) {
        ++row[card];
        row += cards;
    }
}

void count_successors(std::span<const Card> order, std::uint8_t* cells) {
    std::size_t previous = order.back();
#pragma GCC unroll 4
    for (const Card card : order) {
        ++cells[previous * order.size() + card];
        previous = card;
    }
}

unsigned descents_in(std::span<const Card> values) {
    Card descents = 0;  // as narrow as the values, so that the loop vectorizes well
    for (std::size_t at = 1; at < values.size(); ++at) {
        descents += static_cast<Card>(values[at] < values[at - 1]);
    }
    return descents;
}

unsigned fixed_points_in(std::span<const Card> order) {
    Card fixed = 0;
    Card place = 0;
    for (const Card card : order) fixed += static_cast<Card>(card == place++);
    return fixed;
}

std::size_t dictionary_rank(std::span<const Card> order) {
    std::size_t rank = 0;
    for (std::size_t place = 0; place < order.size(); ++place) {
        rank *= order.size() - place;
        for (const Card later : order.subspan(place + 1)) {
            rank += static_cast<std::size_t>(later < order[place]);
        }
    }
    return rank;
}

void add_bytes(const std::uint8_t* bytes, std::uint64_t* counts, std::size_t size) {
    for (std::size_t at = 0; at < size; ++at) counts[at] += bytes[at];
}

}  // namespace

OrderCounter::OrderCounter(const Design& design)
    : design_(design),
      needs_(design),
      cards_(design.cards()),
      before_stride_((cards_ + vector_loops::kByteBlock - 1) / vector_loops::kByteBlock *
                     vector_loops::kByteBlock),
      counts_(design),
      positions_(design.big() ? 0 : counts_.positions.size()),
      successors_(counts_.successors.size()),
      before_(needs_.before ? cards_ * before_stride_ : 0),
      place_of_(cards_),
      narrow_place_of_(before_stride_),
      scratch_(cards_),
      cycles_(cards_),
      neighbors_(design) {
    if (design.big()) big_.emplace(design);
}

void OrderCounter::randomize_copies(std::span<Card> order, Rng& rng) {
    std::iota(scratch_.begin(), scratch_.end(), Card{0});
    std::span<Card> rest = scratch_;
    for (const unsigned copies : design_.copies) {
        unsigned left = copies;
        for (; left > kMaxCards; --left) std::swap(rest[left - 1], rest[rng.below(left)]);
        shuffle::shuffle_fairly(rest.first(left), rng);
        rest = rest.subspan(copies);
    }
    for (Card& card : order) card = scratch_[card];
}

void OrderCounter::add(std::span<const Card> order) {
    ++counts_.rows;
    if (big_) {
        big_->add(order, counts_);
    } else if (needs_.positions) {
        count_positions(order, positions_.data(), cards_);
    }
    if (needs_.successors) count_successors(order, successors_.data());
    if (needs_.descents) counts_.descents += descents_in(order);
    if (needs_.fixed_points) counts_.fixed_points += fixed_points_in(order);
    if (needs_.orders) ++counts_.orders[dictionary_rank(order)];
    if (needs_.cycles) cycles_.add(order, counts_);
    if (needs_.neighbors) *counts_.neighbors += neighbors_.count(order);
    if (needs_.rising || needs_.before) {
        Card* const place_of = place_of_.data();
        Card place = 0;
#pragma GCC unroll 4
        for (const Card card : order) place_of[card] = place++;
        // A new rising sequence starts wherever the next card lies higher up.
        if (needs_.rising) counts_.rising += 1 + descents_in(place_of_);
        if (needs_.before) count_before();
    }
    if (++unflushed_ == std::numeric_limits<std::uint8_t>::max()) flush();
}

void OrderCounter::count_before() {
    const std::size_t cards = cards_;
    const std::size_t stride = before_stride_;
    const Card* const place_of = place_of_.data();
    std::uint8_t* row = before_.data();
    if (cards > kMostNarrowCards) {
        for (std::size_t a = 0; a < cards; ++a, row += stride) {
            const Card place = place_of[a];
            for (std::size_t b = a + 1; b < cards; ++b) {
                row[b] += static_cast<std::uint8_t>(place_of[b] > place);
            }
        }
        return;
    }
    std::int8_t* const narrow = narrow_place_of_.data();
    for (std::size_t card = 0; card < cards; ++card) {
        narrow[card] = static_cast<std::int8_t>(place_of[card] - 128);
    }
    vector_loops::count_later_above(narrow, cards, row, stride);
}

void OrderCounter::flush() {
    add_bytes(positions_.data(), counts_.positions.data(), positions_.size());
    add_bytes(successors_.data(), counts_.successors.data(), successors_.size());
    for (std::size_t a = 0; needs_.before && a + 1 < cards_; ++a) {
        add_bytes(&before_[a * before_stride_ + a + 1], &counts_.before[a * cards_ + a + 1],
                  cards_ - a - 1);
    }
    for (auto* bytes : {&positions_, &successors_, &before_}) {
        std::fill(bytes->begin(), bytes->end(), std::uint8_t{0});
    }
    unflushed_ = 0;
}

OrderCounts OrderCounter::take() {
    cycles_.flush(counts_);
    flush();
    return std::exchange(counts_, OrderCounts(design_));
}

}  // namespace cardlab::bias
