// Vectorized loops for code outside the lane engines. Highway picks the widest vectors that the
// build allows, and every width gives the same answer.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

// Allows the target's instructions in these functions, where the rest of the build does not.
HWY_BEFORE_NAMESPACE();
namespace cardlab::vector_loops {

namespace hn = hwy::HWY_NAMESPACE;

// The widest vector, and a cache line. Arrays of bytes come in whole blocks.
constexpr std::size_t kByteBlock = 64;

enum class Is : std::uint8_t { kAbove, kEqual };

// Bit i says whether values[i] has the relation kRelation to `other`, for 64 values.
template <Is kRelation, class T>
std::uint64_t bits_where(const T* values, T other) {
    const hn::CappedTag<T, kByteBlock / sizeof(T)> tag;
    const auto others = hn::Set(tag, other);
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
        std::uint64_t part = 0;
        const auto some = hn::LoadU(tag, values + at);
        hn::StoreMaskBits(tag,
                          kRelation == Is::kAbove ? hn::Gt(some, others) : hn::Eq(some, others),
                          reinterpret_cast<std::uint8_t*>(&part));
        bits |= part << at;
    }
    return bits;
}

inline std::uint64_t bits_above(const std::int32_t* values, std::int32_t floor) {
    return bits_where<Is::kAbove>(values, floor);
}

inline std::uint64_t bits_equal(const char* text, char wanted) {
    return bits_where<Is::kEqual>(reinterpret_cast<const std::int8_t*>(text),
                                  static_cast<std::int8_t>(wanted));
}

// For each of four sets, laid out word by word, how many members it shares with `words`.
template <std::size_t kWords>
std::array<std::uint64_t, 4> count_shared(
    const std::array<std::uint64_t, kWords>& words,
    const std::array<std::array<std::uint64_t, 4>, kWords>& sets) {
    std::array<std::uint64_t, 4> counts{};
    constexpr hn::CappedTag<std::uint64_t, 4> kTag;
    if constexpr (hn::MaxLanes(kTag) == 4) {
        auto sums = hn::Zero(kTag);
        for (std::size_t at = 0; at < kWords; ++at) {
            const auto shared = hn::And(hn::Set(kTag, words[at]), hn::LoadU(kTag, sets[at].data()));
            sums = hn::Add(sums, hn::PopulationCount(shared));
        }
        hn::StoreU(sums, kTag, counts.data());
    } else {
        // Narrower vectors are slower than scalar code.
        for (std::size_t set = 0; set < counts.size(); ++set) {
            for (std::size_t at = 0; at < kWords; ++at) {
                counts[set] += static_cast<unsigned>(std::popcount(words[at] & sets[at][set]));
            }
        }
    }
    return counts;
}

// In each of `count` blocks, a byte that equals `old` becomes the byte in its column of `fresh`.
inline void replace_in_columns(std::uint8_t* blocks, std::size_t count, std::uint8_t old,
                               const std::uint8_t* fresh) {
    const hn::CappedTag<std::uint8_t, kByteBlock> tag;
    const auto olds = hn::Set(tag, old);
    for (std::size_t column = 0; column < kByteBlock; column += hn::Lanes(tag)) {
        const auto news = hn::LoadU(tag, fresh + column);
#pragma GCC unroll 4
        for (std::size_t block = 0; block < count; ++block) {
            std::uint8_t* const at = blocks + block * kByteBlock + column;
            const auto bytes = hn::LoadU(tag, at);
            hn::StoreU(hn::IfThenElse(hn::Eq(bytes, olds), news, bytes), tag, at);
        }
    }
}

// Adds one to counts[a][b] where values[b] > values[a], for every a < b and perhaps a few other
// pairs. The loop goes down the columns, so that a vector of values is loaded once.
inline void count_later_above(const std::int8_t* values, std::size_t size, std::uint8_t* counts,
                              std::size_t stride) {
    const hn::CappedTag<std::int8_t, kByteBlock> tag;
    const hn::RebindToUnsigned<decltype(tag)> count_tag;
    for (std::size_t column = 0; column < size; column += hn::Lanes(tag)) {
        const auto later = hn::LoadU(tag, values + column);
        const std::size_t rows = std::min(size, column + hn::Lanes(tag)) - 1;
        std::uint8_t* at = counts + column;
#pragma GCC unroll 4
        for (std::size_t row = 0; row < rows; ++row) {
            const auto minus_one = hn::VecFromMask(tag, hn::Gt(later, hn::Set(tag, values[row])));
            hn::StoreU(hn::Sub(hn::LoadU(count_tag, at), hn::BitCast(count_tag, minus_one)),
                       count_tag, at);
            at += stride;
        }
    }
}

constexpr std::size_t kInterleavedAtOnce = 8;

// Fills eight places from two lists: place i takes the next of `ones` if bit i of the pattern is
// set, and else the next of `zeros`. Eight of each list must be readable.
inline void interleave(std::uint8_t pattern, const std::uint16_t* ones, const std::uint16_t* zeros,
                       std::uint16_t* out) {
    // By pattern: the byte of `ones` that each byte takes, or 0x80 for none.
    alignas(16) static constexpr auto kSources = [] {
        std::array<std::array<std::uint8_t, 2 * kInterleavedAtOnce>, 256> sources{};
        for (unsigned bits = 0; bits < sources.size(); ++bits) {
            for (unsigned byte = 0, next = 0; byte < sources[bits].size(); ++byte)
                sources[bits][byte] =
                    static_cast<std::uint8_t>((bits >> byte / 2 & 1) != 0 ? next++ : 0x80);
        }
        return sources;
    }();
    const hn::Full128<std::uint8_t> tag;
    const auto taken = [&](const std::uint16_t* list, std::uint8_t bits) {
        return hn::TableLookupBytesOr0(hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(list)),
                                       hn::Load(tag, kSources[bits].data()));
    };
    hn::StoreU(hn::Or(taken(ones, pattern), taken(zeros, ~pattern)), tag,
               reinterpret_cast<std::uint8_t*>(out));
}

}  // namespace cardlab::vector_loops
HWY_AFTER_NAMESPACE();
