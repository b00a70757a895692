#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "cardlab/core/wide.hpp"

namespace cardlab {

// Each game has its own random streams, so that a change in play never moves the deal.
enum class Stream : std::uint8_t {
    kDeck,
    kPlay,
    kPrograms,
    // The lane engines use the streams below. The first two belong to a block of games.
    kBlockPlay,
    kBlockLabels,
    kLaneSeating,
    kLaneDeck,
    kLanePlay,
    kLaneMemory,
};

// xoshiro256++, seeded by Philox from (seed, index, stream): game i needs no game before it.
class Rng {
public:
    Rng() = default;
    Rng(std::uint64_t seed, std::uint64_t index, Stream stream) { restart(seed, index, stream); }

    void restart(std::uint64_t seed, std::uint64_t index, Stream stream);

    std::uint64_t next() {
        const std::uint64_t word = std::rotl(state_[0] + state_[3], 23) + state_[0];
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return word;
    }

    // Uniform in 0..bound-1, without bias (Lemire's method). The bound is from 1 to 2^32.
    unsigned below(std::uint64_t bound) {
        while (true) {
            const Wide product = Wide{next()} * bound;
            const auto low = static_cast<std::uint64_t>(product);
            if (low >= bound || low >= -bound % bound) [[likely]] {
                return static_cast<unsigned>(product >> 64);
            }
        }
    }

    // As `below`, for a bound of at most 65,536, using 16 bits from a prefilled pool. In a game's
    // turn a draw is a load and a multiply, and keeps the generator out of the registers.
    unsigned below_small(unsigned bound) {
        const unsigned product = next_small() * bound;
        if (static_cast<std::uint16_t>(product) < bound) [[unlikely]] {
            return redraw_if_biased(product, bound);
        }
        return product >> 16;
    }

    // Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    unsigned next_small() {
        if (pooled_ == 0) [[unlikely]] {
            fill_pool();
        }
        return pool_[--pooled_];
    }

    void fill_pool();
    unsigned redraw_if_biased(unsigned product, unsigned bound);

    std::array<std::uint16_t, 64> pool_{};
    // The type differs from the games' std::uint64_t, so the optimizer knows that these members
    // cannot alias the games' words.
    unsigned long long pooled_ = 0;
    std::array<unsigned long long, 4> state_{1, 0, 0, 0};
};

// A probability in steps of 2^-63.
class Chance {
public:
    constexpr Chance() = default;
    constexpr explicit Chance(double p) : steps_(static_cast<std::uint64_t>(p * 0x1p63)) {}

    constexpr std::uint64_t steps() const { return steps_; }
    constexpr bool possible() const { return steps_ != 0; }
    constexpr bool certain() const { return steps_ == kAllSteps; }

    bool happens(Rng& rng) const { return possible() && (rng.next() >> 1) < steps_; }

    // Keeps each set bit independently, with this probability. All 64 bits compare a random
    // fraction with the probability digit by digit, so 1/2 costs one word and any other value about
    // eight.
    std::uint64_t thin(std::uint64_t bits, Rng& rng) const {
        if (certain()) return bits;
        std::uint64_t kept = 0;
        for (std::uint64_t digits = steps_ << 1; digits != 0 && bits != 0; digits <<= 1) {
            const std::uint64_t decided = bits & rng.next();
            kept |= (digits >> 63) != 0 ? decided : 0;
            bits ^= decided;
        }
        return kept;
    }

private:
    static constexpr std::uint64_t kAllSteps = std::uint64_t{1} << 63;
    std::uint64_t steps_ = 0;
};

}  // namespace cardlab
