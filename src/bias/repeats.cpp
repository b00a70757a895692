#include "bias/repeats.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#include "base/hash.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// Hashes in four independent chains, since each step of a chain waits for the step before.
std::uint64_t hash_deck(std::string_view bytes) {
    std::array<std::uint64_t, 4> chains = {1, 2, 3, 4};
    for (std::array<std::uint64_t, 4> words; bytes.size() >= sizeof words;
         bytes.remove_prefix(sizeof words)) {
        std::memcpy(words.data(), bytes.data(), sizeof words);
        for (std::size_t at = 0; at < words.size(); ++at)
            chains[at] = hash_word(chains[at], words[at]);
    }
    return std::accumulate(chains.begin(), chains.end(), hash_bytes(bytes), hash_word);
}

EqualDeals count_equal(std::vector<std::uint64_t>& hashes) {
    std::ranges::sort(hashes);
    EqualDeals equal = {.compared = hashes.size()};
    std::uint64_t times = 0;
    for (std::size_t at = 0; at < hashes.size(); ++at) {
        times = at > 0 && hashes[at] == hashes[at - 1] ? times + 1 : 1;
        equal.repeated += static_cast<unsigned>(times == 2);
        equal.most = std::max(equal.most, times);
        equal.pairs += times - 1;
    }
    return equal;
}

}  // namespace

void RepeatCounter::add(std::span<const Card> order) {
    if (!distinct_) {
        labels_.resize(order.size());
        std::ranges::transform(order, labels_.begin(),
                               [&](Card card) { return static_cast<Card>(deck_.label_of(card)); });
    }
    const std::span<const Card> labels = distinct_ ? order : labels_;
    hashes_.push_back(
        hash_deck({reinterpret_cast<const char*>(labels.data()), labels.size_bytes()}));
}

std::uint64_t RepeatCounter::equal_pairs() {
    return count_equal(hashes_).pairs;
}

EqualDealCounter::EqualDealCounter(const Design& design) : hand_size_(design.hand_size()) {
    for (std::size_t label = 0; label < design.copies.size(); ++label) {
        label_hash_of_card_.insert(label_hash_of_card_.end(), design.copies[label],
                                   hash_word(hash_word(1, label), 1));
    }
}

void EqualDealCounter::add(std::span<const Card> deal) {
    if (in_order_.size() == kMostRepeatsCompared) return;
    std::uint64_t in_order = 0;
    std::uint64_t in_any_order = 0;
    for (std::size_t first = 0; first < deal.size(); first += hand_size_) {
        std::uint64_t hand = 0;
        for (const Card card : deal.subspan(first, hand_size_)) {
            in_order = hash_word(in_order, label_hash_of_card_[card]);
            hand += label_hash_of_card_[card];
        }
        in_any_order = hash_word(in_any_order, hand);
    }
    in_order_.push_back(in_order);
    in_any_order_.push_back(in_any_order);
}

EqualDeals EqualDealCounter::counts(bool in_order) {
    return count_equal(in_order ? in_order_ : in_any_order_);
}

double log_possible_decks(const Design& design) {
    double log_decks = stats::log_factorial(design.cards());
    for (const unsigned copies : design.copies) log_decks -= stats::log_factorial(copies);
    if (design.hands > 0) log_decks -= design.hands * stats::log_factorial(design.hand_size());
    return log_decks;
}

bool can_test_repeats(const Design& design, std::uint64_t decks) {
    return decks >= 2 && std::log(100 * static_cast<double>(decks)) < log_possible_decks(design);
}

}  // namespace cardlab::bias
