#pragma once

#include "cardlab/shuffle/algorithm.hpp"
#include "kernel/bits.hpp"

namespace cardlab::shuffle {

struct Probe {
    static About about() {
        return {"probe",
                "Picks a place, then walks on to the next card not yet taken",
                {passes_key("3")}};
    }

    static void pass(std::span<Card> deck, Rng& rng) {
        const Before before(deck);
        if (deck.size() <= kSmallDeck) return pass_small(deck, before, rng);
        const std::size_t words = (deck.size() + kWordBits - 1) / kWordBits;
        Bits<kMaxCards / kWordBits> untaken;
        std::fill_n(untaken.words.begin(), words, ~std::uint64_t{0});
        untaken.words[words - 1] >>= words * kWordBits - deck.size();
        for (Card& card : deck) {
            const unsigned start = rng.below(deck.size() - 1);
            unsigned word = start / kWordBits;
            std::uint64_t ahead = untaken.words[word] & -bit_of(start);
            while (ahead == 0) {
                word = word + 1 == words ? 0 : word + 1;
                ahead = untaken.words[word];
            }
            const unsigned place = word * kWordBits + lowest_bit(ahead);
            untaken.remove(place);
            card = before[place];
        }
    }

private:
    static constexpr std::size_t kSmallDeck = std::size_t{2} * kWordBits;

    // `pass` for decks that fit two words, without a branch. Adding a bit to the taken places
    // carries it on to the next that is free, and a carry out of the top comes in at the bottom.
    static void pass_small(std::span<Card> deck, const Before& before, Rng& rng) {
        const Wide past_end = ~(~Wide{0} >> (kSmallDeck - deck.size()));
        auto low = static_cast<std::uint64_t>(past_end);
        auto high = static_cast<std::uint64_t>(past_end >> kWordBits);
        for (Card& card : deck) {
            const unsigned start = rng.below(deck.size() - 1);
            const std::uint64_t if_high = bit_of(start) & -std::uint64_t{start / kWordBits};
            const std::uint64_t low_sum = low + (bit_of(start) ^ if_high);
            const std::uint64_t high_sum = high + if_high + std::uint64_t{low_sum < low};
            const std::uint64_t wrapped_low = low_sum + std::uint64_t{high_sum < high};
            const std::uint64_t in_low = wrapped_low & ~low;
            const std::uint64_t in_high = (high_sum + std::uint64_t{wrapped_low < low_sum}) & ~high;
            low |= in_low;
            high |= in_high;
            card = before[lowest_bit(in_low) + lowest_bit(in_high) % kWordBits];
        }
    }
};

}  // namespace cardlab::shuffle
