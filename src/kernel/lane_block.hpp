// A block is 64 games that are played in lockstep. Its lanes fill one, two or four vectors, which
// are its parts. An engine takes each stage of a turn one part at a time, which keeps that stage in
// registers, and asks about the whole block before it draws, so the width changes no game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "kernel/lanes.hpp"

namespace cardlab::lanes {

constexpr std::size_t kBlockLanes = 64;
constexpr std::size_t kParts = kBlockLanes / kLanes;

void for_each_part(auto action) {
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kParts; ++part) action(part);
}

// A byte for each game of a block. The array's elements are the block's parts.
struct alignas(kBlockLanes) BlockBytes : std::array<Bytes, kParts> {
    BlockBytes() = default;
    BlockBytes(std::integral auto all) {
        for_each_part([&](std::size_t part) { (*this)[part] = all; });
    }

    // Left to itself, GCC 12 copies in smaller pieces, and loading a whole part then stalls.
    // NOLINTNEXTLINE(bugprone-copy-constructor-init)
    BlockBytes(const BlockBytes& other) : array() { *this = other; }
    BlockBytes& operator=(const BlockBytes& other) {  // NOLINT(bugprone-unhandled-self-assignment)
        for_each_part([&](std::size_t part) {
            hn::Store(other[part].raw, kSigned, reinterpret_cast<std::int8_t*>(&(*this)[part]));
        });
        return *this;
    }

    std::uint8_t& lane(std::size_t at) { return reinterpret_cast<std::uint8_t*>(this)[at]; }
    std::uint8_t lane(std::size_t at) const {
        return reinterpret_cast<const std::uint8_t*>(this)[at];
    }
};

// block_of, any_in_block and lanes_in_block each take a function of the part.

BlockBytes block_of(auto bytes_in) {
    BlockBytes block;
    for_each_part([&](std::size_t part) { block[part] = bytes_in(part); });
    return block;
}

bool any_in_block(auto mask_in) {
    Mask merged(false);
    for_each_part([&](std::size_t part) { merged = merged | mask_in(part); });
    return any(merged);
}

// The mask as an integer, in which bit i is lane i.
std::uint64_t lanes_in_block(auto mask_in) {
    std::uint64_t bits = 0;
    for_each_part([&](std::size_t part) { bits |= lanes_of(mask_in(part)) << part * kLanes; });
    return bits;
}

}  // namespace cardlab::lanes
