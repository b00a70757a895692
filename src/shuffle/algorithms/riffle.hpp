#pragma once

#include "cardlab/shuffle/algorithm.hpp"
#include "kernel/bits.hpp"
#include "kernel/vector_loops.hpp"

namespace cardlab::shuffle {

// Gilbert-Shannon-Reeds. A binomial cut, interleaved in proportion to the packets, is the same as
// tossing a coin for each place to say which packet it is filled from.
struct Riffle {
    static About about() {
        return {"riffle", "Cuts near the middle and interleaves, as hands do", {passes_key("7")}};
    }

    static void pass(std::span<Card> deck, Rng& rng) {
        std::array<std::uint64_t, kMaxCards / kWordBits> from_top;
        std::size_t top_packet = 0;
        for (std::size_t start = 0; start < deck.size(); start += kWordBits) {
            const std::size_t tosses = std::min<std::size_t>(kWordBits, deck.size() - start);
            top_packet +=
                count_bits(from_top[start / kWordBits] = rng.next() >> (kWordBits - tosses));
        }
        // Eight places are filled at a time, so both copies have room past the last card.
        constexpr std::size_t kAtOnce = vector_loops::kInterleavedAtOnce;
        std::array<Card, kMaxCards + 2 * kAtOnce> before;
        std::array<Card, kMaxCards + kAtOnce> after;
        std::ranges::copy(deck, before.begin());
        const Card* top = before.data();
        const Card* bottom = top + top_packet;
        for (std::size_t place = 0; place < deck.size(); place += kAtOnce) {
            const auto tosses =
                static_cast<std::uint8_t>(from_top[place / kWordBits] >> place % kWordBits);
            vector_loops::interleave(tosses, top, bottom, &after[place]);
            top += count_bits(tosses);
            bottom += kAtOnce - count_bits(tosses);
        }
        std::copy_n(after.begin(), deck.size(), deck.begin());
    }
};

}  // namespace cardlab::shuffle
