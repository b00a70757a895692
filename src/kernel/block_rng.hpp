#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "cardlab/core/rng.hpp"
#include "kernel/lane_block.hpp"

namespace cardlab::lanes {

// Up to 16 probabilities, each as its first binary digits. A probability that is not set is 1.
class Chances {
public:
    static constexpr std::size_t kDigits = 40;

    void set(unsigned index, Chance chance);
    bool all_certain() const { return all_certain_; }

private:
    friend class BlockRng;

    // Each entry is 0, or has every bit set.
    Table uncertain_{};
    std::array<Table, kDigits> digits_{};
    bool all_certain_ = true;
    std::size_t length_ = 0;  // all further digits are 0
};

// The random generator of a block of games. Eight SFC64 generators fill a buffer, and the lanes
// share it out. What one lane draws therefore depends on the others, so a block must always be
// played whole.
class BlockRng {
public:
    static constexpr std::size_t kBuffered = 32;

    void restart(std::uint64_t seed, std::uint64_t block, Stream stream);

    // Returns `count` random bytes for each lane, up to kBuffered. The bytes are valid until the
    // next draw.
    const BlockBytes* take(std::size_t count) {
        if (taken_ + count > kBuffered) [[unlikely]]
            refill();
        taken_ += count;
        return &buffer_[taken_ - count];
    }

    // For each bound, read as unsigned, returns a draw that is uniform in 0..bound-1 to within
    // 2^-32. The bound is multiplied by a random fraction, whose first 16 bits nearly always settle
    // the whole part.
    template <std::size_t kDraws>
    std::array<BlockBytes, kDraws> below(const std::array<BlockBytes, kDraws>& bounds) {
        const BlockBytes* const fractions = take(4 * kDraws);
        std::array<BlockBytes, kDraws> drawn;
        Bytes highest_reach = 0;
#pragma GCC unroll 2
        for (std::size_t at = 0; at < kDraws; ++at) {
            for_each_part([&](std::size_t part) {
                const Product even(fractions[2 * at][part], even_lanes(bounds[at][part]));
                const Product odd(fractions[2 * at + 1][part], odd_lanes(bounds[at][part]));
                drawn[at][part] = join(even.whole, odd.whole);
                highest_reach = higher(highest_reach, higher(even.reach, odd.reach));
            });
        }
        if (any(as<std::uint16_t>(kIsFull, highest_reach) < 0)) [[unlikely]] {
#pragma GCC unroll 2
            for (std::size_t at = 0; at < kDraws; ++at)
                drawn[at] = with_longer_fractions(BlockBytes(bounds[at]), &fractions[2 * at],
                                                  &fractions[2 * (kDraws + at)]);
        } else {
            taken_ -= 2 * kDraws;
        }
        return drawn;
    }

    BlockBytes below(const BlockBytes& bound) { return below(std::array{bound})[0]; }

    // Keeps each bit of a set with probability chances[index], where each lane has its own index. A
    // random fraction is compared with the chance digit by digit, so 1/2 costs one byte and other
    // values about ten.
    void thin(BlockBytes& set, const Chances& chances, const BlockBytes& index) {
        BlockBytes undecided = block_of(
            [&](std::size_t part) { return set[part] & look_up(chances.uncertain_, index[part]); });
        BlockBytes kept = block_of([&](std::size_t part) { return set[part] ^ undecided[part]; });
        const auto is_undecided = [&](std::size_t part) { return undecided[part] != 0; };
        // Testing for completion after every digit would cost more than the digits saved.
        for (std::size_t digit = 0, step = 6; digit < chances.length_; step = 2) {
            const std::size_t end = std::min(digit + step, chances.length_);
            for (const BlockBytes* random_bits = take(end - digit); digit < end;
                 ++digit, ++random_bits) {
                for_each_part([&](std::size_t part) {
                    const Bytes decided = undecided[part] & (*random_bits)[part];
                    kept[part] |= decided & look_up(chances.digits_[digit], index[part]);
                    undecided[part] ^= decided;
                });
            }
            if (digit == chances.length_ || !any_in_block(is_undecided)) break;
        }
        set = kept;
    }

    // A scalar generator, for draws that are too rare to be worth a vector.
    Rng& one_at_a_time() { return scalar_; }

private:
    // A product needs 16 bits, so the even lanes and the odd lanes each get a vector of their own.
    static Bytes even_lanes(Bytes bytes) {
        return as<std::uint16_t>(
            [](auto x) { return x & hn::Set(hn::DFromV<decltype(x)>(), 0xff); }, bytes);
    }
    static Bytes odd_lanes(Bytes bytes) {
        return as<std::uint16_t>([](auto x) { return hn::ShiftRight<8>(x); }, bytes);
    }
    static Bytes join(Bytes even, Bytes odd) {
        return even | as<std::uint16_t>([](auto x) { return hn::ShiftLeft<8>(x); }, odd);
    }
    static Bytes higher(Bytes a, Bytes b) {
        return as<std::uint16_t>([](auto x, auto y) { return hn::Max(x, y); }, a, b);
    }
    static constexpr auto kIsFull = [](auto x) {
        constexpr hn::DFromV<decltype(x)> kTag;
        return hn::VecFromMask(kTag, hn::Eq(x, hn::Set(kTag, 0xffff)));
    };

    struct Product {
        Product(Bytes fraction, Bytes bound)
            : whole(as<std::uint16_t>([](auto x, auto n) { return hn::MulHigh(x, n); }, fraction,
                                      bound)),
              reach(as<std::uint16_t>([](auto x, auto n) { return hn::SaturatedAdd(x * n, n); },
                                      fraction, bound)) {}

        Bytes whole;
        // The most that further random bits could raise the product's fraction to. The value
        // saturates if they could carry into the whole part.
        Bytes reach;
    };

    // `first_bits` and `more_bits` each have a block for the even lanes, and then one for the odd.
    static BlockBytes with_longer_fractions(const BlockBytes& bound, const BlockBytes* first_bits,
                                            const BlockBytes* more_bits);
    void refill();

    std::array<BlockBytes, kBuffered> buffer_;
    std::array<BlockBytes, 3> state_;  // each has one word of each generator
    std::uint64_t counter_ = 0;        // the fourth word of every generator
    std::size_t taken_ = kBuffered;
    Rng scalar_;
};

}  // namespace cardlab::lanes
