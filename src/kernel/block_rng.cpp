#include "kernel/block_rng.hpp"

#include <algorithm>
#include <cstring>

namespace cardlab::lanes {

void Chances::set(unsigned index, Chance chance) {
    if (chance.certain()) return;
    all_certain_ = false;
    uncertain_[index] = 0xff;
    for (std::size_t digit = 0; digit < kDigits; ++digit) {
        if ((chance.steps() >> (62 - digit) & 1) == 0) continue;
        digits_[digit][index] = 0xff;
        length_ = std::max(length_, digit + 1);
    }
}

void BlockRng::restart(std::uint64_t seed, std::uint64_t block, Stream stream) {
    scalar_.restart(seed, block, stream);
    for (BlockBytes& words : state_) {
        for (std::size_t lane = 0; lane < kBlockLanes; lane += sizeof(std::uint64_t)) {
            const std::uint64_t word = scalar_.next();
            std::memcpy(&words.lane(lane), &word, sizeof word);
        }
    }
    counter_ = 0;
    taken_ = kBuffered;
}

[[gnu::flatten]] BlockBytes BlockRng::with_longer_fractions(const BlockBytes& bound,
                                                            const BlockBytes* first_bits,
                                                            const BlockBytes* more_bits) {
    const auto whole_part = [](auto first, auto more, auto n) {
        const auto rest = first * n;
        const auto added = hn::MulHigh(more, n);
        const auto carries = hn::Ne(rest + added, hn::SaturatedAdd(rest, added));
        return hn::MulHigh(first, n) - hn::VecFromMask(hn::DFromV<decltype(n)>(), carries);
    };
    return block_of([&](std::size_t part) {
        return join(as<std::uint16_t>(whole_part, first_bits[0][part], more_bits[0][part],
                                      even_lanes(bound[part])),
                    as<std::uint16_t>(whole_part, first_bits[1][part], more_bits[1][part],
                                      odd_lanes(bound[part])));
    });
}

// SFC64 is Chris Doty-Humphrey's generator from PractRand, which NumPy also has. SFC64 needs only
// additions, shifts and a rotation by whole bytes, all of which are quick in a vector.
[[gnu::flatten]] void BlockRng::refill() {
    static constexpr Table kRotateLeft24 =
        tabulate([](unsigned byte) { return byte / 8 * 8 + (byte + 5) % 8; });
    constexpr hn::Repartition<std::uint64_t, decltype(kSigned)> kWords;
    const auto rotation = hn::LoadDup128(kUnsigned, kRotateLeft24.data());
    auto counter = hn::Set(kWords, counter_);
    // A vector of each part at a time, because copying whole blocks goes through the stack.
    std::array<std::array<decltype(counter), 3>, kParts> state;
    for_each_part([&](std::size_t part) {
        for (std::size_t word = 0; word < 3; ++word)
            state[part][word] = hn::BitCast(kWords, state_[word][part].raw);
    });
#pragma GCC unroll 8
    for (BlockBytes& slot : buffer_) {
        for_each_part([&](std::size_t part) {
            auto& [a, b, c] = state[part];
            const auto out = a + counter + b;
            slot[part] = hn::BitCast(kSigned, out);
            a = b ^ hn::ShiftRight<11>(b);
            b = c + hn::ShiftLeft<3>(c);
            c = hn::BitCast(kWords, hn::TableLookupBytes(c, rotation)) + out;
        });
        counter = counter + hn::Set(kWords, 1);
    }
    for_each_part([&](std::size_t part) {
        for (std::size_t word = 0; word < 3; ++word)
            state_[word][part] = hn::BitCast(kSigned, state[part][word]);
    });
    counter_ += kBuffered;
    taken_ = 0;
}

}  // namespace cardlab::lanes
