// The few loops worth writing with vectors. Highway picks the widest that the build allows, and
// every width gives the same answer.
#pragma once

#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

namespace cardlab::lanes {

namespace hn = hwy::HWY_NAMESPACE;

// Bit i says whether values[i] > floor, for 64 values.
inline std::uint64_t bits_above(const std::int32_t* values, std::int32_t floor) {
    const hn::CappedTag<std::int32_t, 16> tag;
    const auto floors = hn::Set(tag, floor);
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
        std::uint64_t part = 0;
        hn::StoreMaskBits(tag, hn::Gt(hn::LoadU(tag, values + at), floors),
                          reinterpret_cast<std::uint8_t*>(&part));
        bits |= part << at;
    }
    return bits;
}

// Arrays that `count_above` reads or writes are a multiple of this long.
constexpr std::size_t kByteBlock = 64;

// Adds one to counts[i] where values[i] > floor, for i in begin..end-1 and perhaps a few beside.
inline void count_above(const std::int8_t* values, std::int8_t floor, std::uint8_t* counts,
                        std::size_t begin, std::size_t end) {
    const hn::CappedTag<std::int8_t, kByteBlock> tag;
    const hn::RebindToUnsigned<decltype(tag)> count_tag;
    const auto floors = hn::Set(tag, floor);
    for (std::size_t at = begin - begin % hn::Lanes(tag); at < end; at += hn::Lanes(tag)) {
        const auto minus_one = hn::VecFromMask(tag, hn::Gt(hn::LoadU(tag, values + at), floors));
        hn::StoreU(hn::Sub(hn::LoadU(count_tag, counts + at), hn::BitCast(count_tag, minus_one)),
                   count_tag, counts + at);
    }
}

}  // namespace cardlab::lanes
