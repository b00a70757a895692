#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "kernel/lanes.hpp"

namespace cardlab::lanes {

// Up to 256 pairs of bytes that each lane can choose among.
//
// One look-up covers 16 entries, and gives 0 for a negative index. So each run of 16 entries is
// stored as its XOR with the run before, the index drops by 16 from one run to the next, and the
// XOR of all that is found is the entry.
class LongTable {
public:
    using Entry = std::pair<std::uint8_t, std::uint8_t>;

    LongTable() = default;
    explicit LongTable(std::span<const Entry> entries) : size_(entries.size()) {
        for (std::size_t at = 0; at < size_; ++at) {
            const Entry before = at % kInHalf < 16 ? Entry() : entries[at - 16];
            runs_[at / 16].first[at % 16] = entries[at].first ^ before.first;
            runs_[at / 16].second[at % 16] = entries[at].second ^ before.second;
        }
    }

    std::size_t size() const { return size_; }

    // An index is read as unsigned, and must be below the size.
    std::pair<Bytes, Bytes> operator[](Bytes index) const {
        Bytes first = 0;
        Bytes second = 0;
        Bytes rest = index;
#pragma GCC unroll 16
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            if (16 * run == kInHalf) rest = index - kInHalf;
            first ^= look_up_modulo_16(runs_[run].first, rest);
            second ^= look_up_modulo_16(runs_[run].second, rest);
            if (16 * (run + 1) >= size_) break;
            rest = as<std::int8_t>([](auto x, auto y) { return hn::SaturatedSub(x, y); }, rest,
                                   Bytes(16));
        }
        return {first, second};
    }

private:
    // An index of 128 or more looks negative, so the second half of the table starts afresh.
    static constexpr std::size_t kInHalf = 128;

    std::array<std::pair<Table, Table>, 16> runs_{};
    std::size_t size_ = 0;
};

}  // namespace cardlab::lanes
