// Treats each lane's byte as a set of eight bits: builds sets, counts them and finds their members.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernel/lanes.hpp"

namespace cardlab::lanes {

// The set that has only the bit at a place from 0 to 7. Any other index gives the empty set.
inline Bytes bit_at(Bytes place) {
    static constexpr Table kBits = tabulate([](unsigned at) { return 1U << at; });
    return look_up(kBits, place);
}

// Shifts a set down by one place, and gives it a top bit where `bits` is -1. The lowest bit must be
// clear. An average does all this in one instruction.
inline Bytes shift_in(Bytes set, Bytes bits) {
    return as<std::uint8_t>([](auto x, auto y) { return hn::AverageRound(x, y); }, set, bits);
}

// The set whose bit i is mask_of(i), for i from 0 to 7.
Bytes set_where(auto mask_of) {
    Bytes set = 0;
#pragma GCC unroll 8
    for (unsigned bit = 0; bit < 8; ++bit) {
        set = kHasMaskRegisters ? plus_where(mask_of(bit), set, 1 << bit)
                                : shift_in(set, all_bits(mask_of(bit)));
    }
    return set;
}

inline constexpr Table kCountOfHalf = tabulate([](unsigned half) { return std::popcount(half); });

// The number of bits that are set.
inline Bytes count(Bytes set) {
#if defined(__AVX512BITALG__) && HWY_TARGET == HWY_AVX3
    // Highway 1.0 does not see that Zen 4 has this instruction.
    return Bytes::Register{_mm512_popcnt_epi8(set.raw.raw)};
#elif HWY_ARCH_X86 && HWY_TARGET >= HWY_AVX3
    // Highway would do the same, but with constants that GCC can see.
    return look_up(kCountOfHalf, set & 15) + look_up(kCountOfHalf, shift_right<4>(set));
#else
    return as<std::uint8_t>([](auto x) { return hn::PopulationCount(x); }, set);
#endif
}

// The place, from 0 to 7, of the lowest bit that is set, or 8 if none is.
inline Bytes place_of_lowest(Bytes set) {
    return count(without(set - 1, set));
}

// The place, from 0 to 7, of the bit that has `rank` set bits below it. If there is no such bit,
// the place is arbitrary.
inline Bytes place_of_member(Bytes set, Bytes rank) {
    // Whatever half a byte holds, the places of its members are a run of this list.
    static constexpr Table kRuns = {0, 1, 2, 3, 0, 1, 3, 0, 2, 3, 0, 3};
    static constexpr Table kStartOfRun = tabulate([](unsigned half) {
        Table places{};
        std::size_t members = 0;
        for (; half != 0; half &= half - 1)
            places[members++] = static_cast<std::uint8_t>(std::countr_zero(half));
        return std::ranges::search(kRuns, std::span(places).first(members)).begin() - kRuns.begin();
    });
    const Bytes in_low_half = look_up(kCountOfHalf, set & 15);
    const Mask is_low = rank < in_low_half;
    const Bytes half = select(is_low, set & 15, shift_right<4>(set));
    rank = minus_if_it_fits(rank, in_low_half);
    return look_up(kRuns, (look_up(kStartOfRun, half) + rank) & 15) | unless(is_low, 4);
}

// Finds the member of a given rank, from 0, in a set that is offered one byte after another.
class MemberFinder {
public:
    MemberFinder(Bytes rank, Bytes first_byte) : rank_(rank), members_(first_byte) {}

    // Returns the lanes whose member was in an earlier byte.
    Mask offer(Bytes next_byte) {
        const Bytes passed = count(members_);
        const Mask found = rank_ < passed;
        rank_ = minus_if_it_fits(rank_, passed);
        members_ = select(found, members_, next_byte);
        bytes_beyond_ = plus_one(found, bytes_beyond_);
        ++last_byte_;
        return found;
    }

    // Which of the bytes has the member, from 0.
    Bytes byte() const { return last_byte_ - bytes_beyond_; }

    // The member's place in that byte, from 0 to 7.
    Bytes place() const { return place_of_member(members_, rank_); }

private:
    Bytes rank_;  // among members_
    Bytes members_;
    Bytes bytes_beyond_ = 0;
    int last_byte_ = 0;
};

}  // namespace cardlab::lanes
