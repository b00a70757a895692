#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cardlab/core/rng.hpp"
#include "kernel/lane_floats.hpp"

namespace cardlab::lanes {

// A fraction of 32 random bits in each lane.
struct Fractions {
    std::array<Bytes, kQuarters> quarters;

    // One of the fraction's four bytes.
    Bytes byte(std::size_t which) const {
        Bytes bytes = 0;
        for_each_quarter([&](std::size_t at) { bytes |= gather(quarters[at], which, at); });
        return bytes;
    }

    // Uniform in 0..bound-1 to within 2^-32. The bound is read as unsigned.
    Bytes below(Bytes bound) const {
        Bytes drawn = 0;
        for_each_quarter([&](std::size_t at) {
            // Each half of the fraction is multiplied by the bound, and the products are added up.
            const Bytes twice = spread(bound, at, 0b0101);
            const Bytes low =
                as<std::uint16_t>([](auto x, auto n) { return x * n; }, quarters[at], twice);
            const Bytes high = as<std::uint16_t>([](auto x, auto n) { return hn::MulHigh(x, n); },
                                                 quarters[at], twice);
            drawn |=
                gather(as<std::uint32_t>([](auto x, auto y) { return x + hn::ShiftRight<16>(y); },
                                         high, low),
                       2, at);
        });
        return drawn;
    }
};

// What each lane's generators are seeded from, beside the seed: the index of a game, and a round.
class LaneIndexes {
public:
    void set(std::size_t lane, std::uint64_t index, std::uint32_t round) {
        low_[lane % kQuarters][lane / kQuarters] = static_cast<std::uint32_t>(index);
        high_[lane % kQuarters][lane / kQuarters] = static_cast<std::uint32_t>(index >> 32);
        round_[lane % kQuarters][lane / kQuarters] = round;
    }

    LaneIndexes of_first_rounds() const {
        LaneIndexes first = *this;
        first.round_ = {};
        return first;
    }

private:
    friend class LaneRng;
    using Words = std::array<std::array<std::uint32_t, kLanes / kQuarters>, kQuarters>;

    Words low_{};
    Words high_{};
    Words round_{};
};

// A generator for each lane, which advances only when that lane draws. A game's random numbers
// therefore do not depend on the lane that it is in, or on the other games.
//
// The generator is SFC32, by Chris Doty-Humphrey, which passes PractRand and BigCrush.
class LaneRng {
public:
    // A lane's state becomes the Threefry block of its index, its round and the stream.
    void restart(std::uint64_t seed, const LaneIndexes& indexes, Stream stream);

    void copy_lane(std::size_t lane, const LaneRng& other, std::size_t its_lane) {
#pragma GCC unroll 4
        for (std::size_t at = 0; at < 4; ++at) {
            std::memcpy(&state_[lane % kQuarters][at][lane - lane % kQuarters],
                        &other.state_[its_lane % kQuarters][at][its_lane - its_lane % kQuarters],
                        sizeof(std::uint32_t));
        }
    }

    // Advances the lanes in `draws`. The fractions of the other lanes must not be used.
    Fractions next(Mask draws) { return advance<false>(draws); }

    // The same, and faster if every lane draws nearly every time.
    Fractions next_in_most(Mask draws) {
        return any(!draws) ? advance<false>(draws) : advance<true>(draws);
    }

private:
    template <bool kAllDraw>
    Fractions advance(Mask draws) {
        constexpr hn::RebindToUnsigned<decltype(kWord)> kTag;
        Fractions fractions;
        for_each_quarter([&](std::size_t at) {
            const auto moves = hn::RebindMask(kTag, widened(draws, at));
            std::array<Bytes, 4>& state = state_[at];
            const auto word = [&](std::size_t which) {
                return hn::BitCast(kTag, state[which].raw);
            };
            const auto update = [&](std::size_t which, auto moved) {
                state[which] = hn::BitCast(
                    kSigned, kAllDraw ? moved : hn::IfThenElse(moves, moved, word(which)));
            };
            const auto b = word(1);
            const auto c = word(2);
            const auto counter = word(3);
            const auto out = word(0) + b + counter;
            update(0, b ^ hn::ShiftRight<9>(b));
            update(1, c + hn::ShiftLeft<3>(c));
            update(2, hn::RotateRight<11>(c) + out);
            if constexpr (kAllDraw || kHasMaskRegisters) {
                update(3, counter + hn::Set(kTag, 1));
            } else {
                state[3] = hn::BitCast(kSigned, counter - hn::VecFromMask(kTag, moves));
            }
            fractions.quarters[at] = hn::BitCast(kSigned, out);
        });
        return fractions;
    }

    std::array<std::array<Bytes, 4>, kQuarters> state_{};
};

inline Fractions select(Mask mask, Fractions yes, const Fractions& no) {
    for_each_quarter([&](std::size_t at) {
        yes.quarters[at] =
            select(spread(all_bits(mask), at, 0b1111) < 0, yes.quarters[at], no.quarters[at]);
    });
    return yes;
}

}  // namespace cardlab::lanes
