#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "kernel/lanes.hpp"

namespace cardlab::lanes {

// A word for each lane, written one lane at a time and read as a vector for each of its bytes.
class LaneWords {
public:
    void set(std::size_t lane, std::uint64_t word) {
        std::memcpy(&rows_[lane % 16 / 2][lane / 16 * 16 + lane % 2 * sizeof word], &word,
                    sizeof word);
    }

    // Each 16 lanes are a matrix of 16 words by 8 bytes, which four perfect shuffles transpose.
    std::array<Bytes, 8> bytes() const { return shuffled(shuffled(shuffled(shuffled(rows_)))); }

private:
    static std::array<Bytes, 8> shuffled(const std::array<Bytes, 8>& rows) {
        std::array<Bytes, 8> mixed;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < 4; ++at) {
            mixed[2 * at] = hn::InterleaveLower(kSigned, rows[at].raw, rows[at + 4].raw);
            mixed[2 * at + 1] = hn::InterleaveUpper(kSigned, rows[at].raw, rows[at + 4].raw);
        }
        return mixed;
    }

    std::array<Bytes, 8> rows_{};
};

}  // namespace cardlab::lanes
