// Vectors for engines that play many games at once. Each game has one lane, which is one byte of
// every vector, and a rule that holds in only some games becomes a mask in place of a branch.
//
// A vector is the widest register that the build allows. No operator moves a value from one lane
// to another, so every width gives the same values. A function that works on vectors should be
// [[gnu::flatten]], which keeps them in registers.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <hwy/highway.h>

namespace cardlab::lanes {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int8_t, 64> kSigned;
constexpr hn::RebindToUnsigned<decltype(kSigned)> kUnsigned;
constexpr std::size_t kLanes = hn::MaxLanes(kSigned);

// True or false in each lane.
struct Mask {
    using Register = hn::Mask<decltype(kSigned)>;

    Mask() = default;
    Mask(Register value) : raw(value) {}
    explicit Mask(bool all) : raw(hn::MaskFromVec(hn::Set(kSigned, all ? -1 : 0))) {}

    Register raw;
};

inline Mask operator&(Mask a, Mask b) {
    return hn::And(a.raw, b.raw);
}
inline Mask operator|(Mask a, Mask b) {
    return hn::Or(a.raw, b.raw);
}
inline Mask operator!(Mask a) {
    return hn::Not(a.raw);
}
inline Mask without(Mask a, Mask b) {
    return hn::AndNot(b.raw, a.raw);
}
inline bool any(Mask mask) {
    return !hn::AllFalse(kSigned, mask.raw);
}

// The mask as an integer, in which bit i is lane i.
inline std::uint64_t lanes_of(Mask mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(kSigned, mask.raw, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

// Makes the compiler load vectors again after this point. Otherwise the compiler keeps every loaded
// vector live and spills them, and a store costs more than two loads.
inline void reload_vectors() {
    asm("" ::: "memory");
}

// The same for one object only, whose vectors are to be read through the result.
template <class Object>
Object& reloaded(Object& object) {
    Object* address = &object;
    asm volatile("" : "+r"(address));
    return *address;
}

// Calls action(lane) for each set bit, for the little work that must be done one game at a time.
void for_each_lane(std::uint64_t lanes, auto action) {
    for (; lanes != 0; lanes &= lanes - 1)
        action(static_cast<std::size_t>(std::countr_zero(lanes)));
}

// GCC 12 spends three instructions on each use of a constant vector, and none on one that it must
// read from memory. So the constants are kept in another translation unit, where GCC cannot see
// their values.
using RepeatedBytes = std::array<std::array<std::int8_t, 64>, 256>;
alignas(64) extern const RepeatedBytes kRepeatedBytes;

inline auto repeated(std::int8_t value) {
    if (__builtin_constant_p(value) && (value == 0 || value == -1)) return hn::Set(kSigned, value);
    return hn::Load(kSigned, kRepeatedBytes[static_cast<std::uint8_t>(value)].data());
}

// A byte in each lane: a number from -128 to 127 whose sums wrap around, or a set of eight bits.
struct Bytes {
    using Register = hn::Vec<decltype(kSigned)>;

#if HWY_ARCH_X86
    Bytes() = default;
#else
    // Highway's vector has a constructor here, for which GCC drops the zeros that `{}` asks for.
    Bytes() : raw(hn::Zero(kSigned)) {}
#endif
    Bytes(Register value) : raw(value) {}
    // Broadcasts one value to every lane.
    template <class Number>
        requires std::integral<Number> || std::is_enum_v<Number>
    Bytes(Number all) : raw(repeated(static_cast<std::int8_t>(all))) {}

    std::uint8_t& operator[](std::size_t lane) {
        return reinterpret_cast<std::uint8_t*>(this)[lane];
    }
    const std::uint8_t& operator[](std::size_t lane) const {
        return reinterpret_cast<const std::uint8_t*>(this)[lane];
    }

    Register raw;
};

inline Bytes operator+(Bytes a, Bytes b) {
    return hn::Add(a.raw, b.raw);
}
inline Bytes operator-(Bytes a, Bytes b) {
    return hn::Sub(a.raw, b.raw);
}
inline Bytes operator&(Bytes a, Bytes b) {
    return hn::And(a.raw, b.raw);
}
inline Bytes operator|(Bytes a, Bytes b) {
    return hn::Or(a.raw, b.raw);
}
inline Bytes operator^(Bytes a, Bytes b) {
    return hn::Xor(a.raw, b.raw);
}
inline Bytes without(Bytes a, Bytes b) {
    return hn::AndNot(b.raw, a.raw);
}
inline Bytes min(Bytes a, Bytes b) {
    return hn::Min(a.raw, b.raw);
}
inline Bytes max(Bytes a, Bytes b) {
    return hn::Max(a.raw, b.raw);
}

inline Bytes& operator+=(Bytes& a, Bytes b) {
    return a = a + b;
}
inline Bytes& operator-=(Bytes& a, Bytes b) {
    return a = a - b;
}
inline Bytes& operator&=(Bytes& a, Bytes b) {
    return a = a & b;
}
inline Bytes& operator|=(Bytes& a, Bytes b) {
    return a = a | b;
}
inline Bytes& operator^=(Bytes& a, Bytes b) {
    return a = a ^ b;
}

inline Mask operator==(Bytes a, Bytes b) {
    return hn::Eq(a.raw, b.raw);
}
inline Mask operator!=(Bytes a, Bytes b) {
    return hn::Ne(a.raw, b.raw);
}
inline Mask operator<(Bytes a, Bytes b) {
    return hn::Lt(a.raw, b.raw);
}
inline Mask operator>(Bytes a, Bytes b) {
    return hn::Gt(a.raw, b.raw);
}

inline Bytes select(Mask mask, Bytes yes, Bytes no) {
    return hn::IfThenElse(mask.raw, yes.raw, no.raw);
}

// `when` and `unless` give 0 in the other lanes.
inline Bytes when(Mask mask, Bytes value) {
    return hn::IfThenElseZero(mask.raw, value.raw);
}
inline Bytes unless(Mask mask, Bytes value) {
    return hn::IfThenZeroElse(mask.raw, value.raw);
}

// -1, which has every bit set, where the mask is true, and 0 elsewhere.
inline Bytes all_bits(Mask mask) {
    return hn::VecFromMask(kSigned, mask.raw);
}

// With mask registers, an addition in only some lanes is one instruction.
constexpr bool kHasMaskRegisters = kLanes == 64;

inline Bytes plus_where(Mask mask, Bytes value, Bytes addend) {
    return kHasMaskRegisters ? select(mask, value + addend, value) : value + when(mask, addend);
}
inline Bytes plus_one(Mask mask, Bytes value) {
    return kHasMaskRegisters ? plus_where(mask, value, 1) : value - all_bits(mask);
}
inline Bytes minus_one(Mask mask, Bytes value) {
    return kHasMaskRegisters ? plus_where(mask, value, -1) : value + all_bits(mask);
}

inline void swap_where(Mask mask, Bytes& a, Bytes& b) {
    // On x86 without mask registers, a select takes as long as two to four bitwise operations.
    constexpr bool kSelectIsSlow = HWY_ARCH_X86 && !kHasMaskRegisters;
    const Bytes old_a = a;
    const Bytes difference = when(mask, a ^ b);
    a = kSelectIsSlow ? a ^ difference : select(mask, b, a);
    b = kSelectIsSlow ? b ^ difference : select(mask, old_a, b);
}

// In each lane, element(index), where the index is 0 to kCount - 1.
template <std::size_t kCount, std::size_t kFirst = 0>
Bytes element_at(Bytes index, auto element) {
    if constexpr (kCount == 1) {
        return element(kFirst);
    } else {
        constexpr std::size_t kHalf = std::bit_floor(kCount - 1);
        return select((index & kHalf) == 0, element_at<kHalf, kFirst>(index, element),
                      element_at<kCount - kHalf, kFirst + kHalf>(index, element));
    }
}

// Applies one of Highway's operations to vectors that are read as numbers of another type.
template <class Number>
Bytes as(auto operation, auto... vectors) {
    constexpr hn::Repartition<Number, decltype(kSigned)> kTag;
    return hn::BitCast(kSigned, operation(hn::BitCast(kTag, vectors.raw)...));
}

// The sum of bytes that are read as 0 to 255, or 255 if the sum is more.
inline Bytes saturating_sum(Bytes a, Bytes b) {
    return as<std::uint8_t>([](auto x, auto y) { return hn::SaturatedAdd(x, y); }, a, b);
}

// `value - amount` in the lanes where that is not negative, and `value` in the others. Both must be
// 0 to 127. Read as unsigned, a negative difference is the larger.
inline Bytes minus_if_it_fits(Bytes value, Bytes amount) {
    return as<std::uint8_t>([](auto x, auto y) { return hn::Min(x, y); }, value, value - amount);
}

// shift_left and shift_right shift in zeros.
template <int kBits>
Bytes shift_left(Bytes value) {
    return as<std::uint16_t>([](auto x) { return hn::ShiftLeft<kBits>(x); }, value) &
           (0xff << kBits);
}
template <int kBits>
Bytes shift_right(Bytes value) {
    return as<std::uint16_t>([](auto x) { return hn::ShiftRight<kBits>(x); }, value) &
           (0xff >> kBits);
}

using Table = std::array<std::uint8_t, 16>;

constexpr Table tabulate(auto value_at) {
    Table table{};
    for (unsigned at = 0; at < table.size(); ++at)
        table[at] = static_cast<std::uint8_t>(value_at(at));
    return table;
}

// An index is 0 to 15, or negative for the value 0.
inline Bytes look_up(const Table& table, Bytes index) {
    return hn::TableLookupBytesOr0(hn::LoadDup128(kUnsigned, table.data()), index.raw);
}

// The same, but an index that is not negative is taken modulo 16, which x86 does by itself.
inline Bytes look_up_modulo_16(const Table& table, Bytes index) {
    return look_up(table, HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3 ? index : index & 0x8f);
}

// Sixteen lanes of a vector, from a multiple of 16, as a table that any lane can look up.
inline const Table& sixteen_lanes(const Bytes& vector, std::size_t first) {
    return reinterpret_cast<const Table&>(vector[first]);
}

}  // namespace cardlab::lanes
