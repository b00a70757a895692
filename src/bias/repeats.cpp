#include "bias/repeats.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#include "base/hash.hpp"

namespace cardlab::bias {
namespace {

double log_factorial_of(unsigned n) {
    double sum = 0;
    for (unsigned factor = 2; factor <= n; ++factor) sum += std::log(factor);
    return sum;
}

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
    std::ranges::sort(hashes_);
    std::uint64_t pairs = 0;
    std::uint64_t earlier_equal = 0;
    for (std::size_t at = 1; at < hashes_.size(); ++at) {
        earlier_equal = hashes_[at] == hashes_[at - 1] ? earlier_equal + 1 : 0;
        pairs += earlier_equal;
    }
    return pairs;
}

double log_possible_decks(const Design& design) {
    double log_decks = log_factorial_of(design.cards());
    for (const unsigned copies : design.copies) log_decks -= log_factorial_of(copies);
    if (design.hands > 0)
        log_decks -= design.hands * log_factorial_of(design.places / design.hands);
    return log_decks;
}

bool can_test_repeats(const Design& design, std::uint64_t decks) {
    return decks >= 2 && std::log(100 * static_cast<double>(decks)) < log_possible_decks(design);
}

}  // namespace cardlab::bias
