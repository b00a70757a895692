// Numbers of 32 bits for each lane, which take four registers. Register q has the lanes whose bytes
// are byte q of a word, so a value moves between the two forms without leaving its word.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernel/lane_sets.hpp"

namespace cardlab::lanes {

constexpr std::size_t kQuarters = 4;
constexpr hn::Repartition<float, decltype(kSigned)> kReal;
constexpr hn::Repartition<std::int32_t, decltype(kSigned)> kWord;

void for_each_quarter(auto action) {
#pragma GCC unroll 4
    for (std::size_t quarter = 0; quarter < kQuarters; ++quarter) action(quarter);
}

// A way to permute the bytes within each group of 16. The pattern is repeated to the width of a
// vector, so that the instruction can read it straight from memory.
class Shuffle {
public:
    Shuffle() = default;
    // from(place) names the byte that goes to a place, or is 0x80 for 0.
    constexpr explicit Shuffle(auto from) {
        for (unsigned at = 0; at < kLanes; ++at)
            from_[at] = static_cast<std::int8_t>(from(at % 16));
    }

    Bytes operator()(Bytes bytes) const {
        return hn::TableLookupBytesOr0(bytes.raw, hn::Load(kSigned, from_.data()));
    }

private:
    alignas(kLanes) std::array<std::int8_t, kLanes> from_{};
};

// At [quarter][pattern]: that quarter's byte goes to the bytes of a word that the pattern has bits
// for.
inline constexpr auto kSpread = [] {
    std::array<std::array<Shuffle, 16>, kQuarters> tables{};
    for (unsigned quarter = 0; quarter < kQuarters; ++quarter) {
        for (unsigned pattern = 0; pattern < 16; ++pattern)
            tables[quarter][pattern] = Shuffle([&](unsigned at) {
                return (pattern >> at % 4 & 1) != 0 ? at / 4 * 4 + quarter : 0x80;
            });
    }
    return tables;
}();

inline Bytes spread(Bytes bytes, std::size_t quarter, unsigned pattern) {
    return kSpread[quarter][pattern](bytes);
}

// The inverse of `spread`: one byte of each word goes to the quarter's own place, and the others
// become 0.
inline Bytes gather(Bytes words, std::size_t byte, std::size_t quarter) {
    return spread(words, byte, 1U << quarter);
}

// A float in each lane. Every operation rounds as it would on single floats.
struct Floats {
    using Register = hn::Vec<decltype(kReal)>;

    Floats() = default;
    Floats(std::same_as<float> auto all) {
        for_each_quarter([&](std::size_t at) { quarters[at] = hn::Set(kReal, all); });
    }
    // Left to itself, GCC 12 copies in smaller pieces, and loading a whole register then stalls.
    Floats(const Floats& other) { *this = other; }
    Floats& operator=(const Floats& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        for_each_quarter([&](std::size_t at) { quarters[at] = other.quarters[at]; });
        return *this;
    }

    Register quarters[kQuarters];
};

Floats floats_of(auto register_in) {
    Floats floats;
    for_each_quarter([&](std::size_t at) { floats.quarters[at] = register_in(at); });
    return floats;
}

// Converts bytes, read as 0 to 255, to floats.
inline Floats real(Bytes count) {
    return floats_of([&](std::size_t at) {
        return hn::ConvertTo(kReal, hn::BitCast(kWord, spread(count, at, 0b0001).raw));
    });
}

inline Floats operator+(const Floats& a, const Floats& b) {
    return floats_of([&](std::size_t at) { return a.quarters[at] + b.quarters[at]; });
}
inline Floats operator-(const Floats& a, const Floats& b) {
    return floats_of([&](std::size_t at) { return a.quarters[at] - b.quarters[at]; });
}
inline Floats operator*(const Floats& a, const Floats& b) {
    return floats_of([&](std::size_t at) { return a.quarters[at] * b.quarters[at]; });
}
inline Floats operator/(const Floats& a, const Floats& b) {
    return floats_of([&](std::size_t at) { return a.quarters[at] / b.quarters[at]; });
}
inline Floats max(const Floats& a, const Floats& b) {
    return floats_of([&](std::size_t at) { return hn::Max(a.quarters[at], b.quarters[at]); });
}

// The set whose bit i says whether list[i] equals the value, for a list of up to eight.
inline Bytes set_where_equal(std::span<const Floats> list, const Floats& value) {
    std::array<Bytes, kQuarters> sets;
    for_each_quarter([&](std::size_t at) { sets[at] = 0; });
#pragma GCC unroll 1
    for (const Floats& member : list) {
        for_each_quarter([&](std::size_t at) {
            const auto is_equal = hn::VecFromMask(kReal, member.quarters[at] == value.quarters[at]);
            sets[at] = shift_in(sets[at], hn::BitCast(kSigned, is_equal));
        });
    }
    Bytes set = 0;
    for_each_quarter([&](std::size_t at) { set |= gather(sets[at], 0, at); });
    const auto missing = static_cast<int>(8 - list.size());
    return as<std::uint8_t>([&](auto x) { return hn::ShiftRightSame(x, missing); }, set);
}

inline auto widened(Mask mask, std::size_t quarter) {
    if constexpr (kHasMaskRegisters) {
        const auto words = hn::BitCast(kWord, all_bits(mask).raw);
        return hn::RebindMask(kReal, hn::TestBit(words, hn::Set(kWord, 1 << 8 * quarter)));
    } else {
        return hn::MaskFromVec(hn::BitCast(kReal, spread(all_bits(mask), quarter, 0b1111).raw));
    }
}

inline Floats select(Mask mask, const Floats& yes, const Floats& no) {
    return floats_of([&](std::size_t at) {
        return hn::IfThenElse(widened(mask, at), yes.quarters[at], no.quarters[at]);
    });
}

inline Floats when(Mask mask, const Floats& value) {
    return floats_of(
        [&](std::size_t at) { return hn::IfThenElseZero(widened(mask, at), value.quarters[at]); });
}

inline Floats plus_where(Mask mask, const Floats& value, const Floats& addend) {
    return kHasMaskRegisters ? select(mask, value + addend, value) : value + when(mask, addend);
}

// Sixteen floats that each lane can choose among.
class FloatTable {
public:
    FloatTable() = default;
    constexpr explicit FloatTable(auto value_at) {
        for (unsigned at = 0; at < values_.size(); ++at) values_[at] = value_at(at);
        for (unsigned byte = 0; byte < bytes_.size(); ++byte)
            bytes_[byte] = tabulate(
                [&](unsigned at) { return std::bit_cast<std::uint32_t>(values_[at]) >> 8 * byte; });
    }

    // An index is 0 to 15.
    Floats operator[](Bytes index) const {
        if constexpr (hn::MaxLanes(kReal) < 16) return byte_by_byte(index);
        const auto table = hn::LoadU(kReal, values_.data());
        return floats_of([&](std::size_t at) {
            const auto indexes = hn::BitCast(kWord, spread(index, at, 0b0001).raw);
            return hn::TableLookupLanes(table, hn::IndicesFromVec(kReal, indexes));
        });
    }

private:
    // The lookup for a register that cannot hold the table.
    Floats byte_by_byte(Bytes index) const {
        // Interleaving makes a register of four lanes in a row, so the quarters are put in rows
        // first.
        static constexpr Shuffle kByQuarter([](unsigned at) { return at % 4 * 4 + at / 4; });
        const Bytes in_rows = kByQuarter(index);
        const auto byte = [&](std::size_t which) { return look_up(bytes_[which], in_rows); };
        const std::array low = interleave<std::uint8_t>(byte(0), byte(1));
        const std::array high = interleave<std::uint8_t>(byte(2), byte(3));
        return floats_of([&](std::size_t at) {
            return hn::BitCast(kReal,
                               interleave<std::uint16_t>(low[at / 2], high[at / 2])[at % 2].raw);
        });
    }

    template <class Number>
    static std::array<Bytes, 2> interleave(Bytes a, Bytes b) {
        constexpr hn::Repartition<Number, decltype(kSigned)> kTag;
        return {as<Number>([&](auto x, auto y) { return hn::InterleaveLower(kTag, x, y); }, a, b),
                as<Number>([&](auto x, auto y) { return hn::InterleaveUpper(kTag, x, y); }, a, b)};
    }

    std::array<float, 16> values_{};
    std::array<Table, 4> bytes_{};  // a table for each byte of the values
};

}  // namespace cardlab::lanes
