#include "kernel/lane_rng.hpp"

#include <Random123/threefry.h>

namespace cardlab::lanes {

// Threefry only adds, rotates and XORs, so the compiler turns the inner loop into vectors.
[[gnu::flatten]] void LaneRng::restart(std::uint64_t seed, const LaneIndexes& indexes,
                                       Stream stream) {
    const threefry4x32_key_t key = {
        {static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32), 0, 0}};
    for (std::size_t quarter = 0; quarter < kQuarters; ++quarter) {
        std::array<std::array<std::uint32_t, kLanes / kQuarters>, 4> words;
        for (std::size_t at = 0; at < kLanes / kQuarters; ++at) {
            const threefry4x32_ctr_t counter = {
                {indexes.low_[quarter][at], indexes.high_[quarter][at], indexes.round_[quarter][at],
                 static_cast<std::uint32_t>(stream)}};
            const threefry4x32_ctr_t block = threefry4x32(counter, key);
            for (std::size_t word = 0; word < words.size(); ++word) words[word][at] = block.v[word];
        }
        state_[quarter] = std::bit_cast<std::array<Bytes, 4>>(words);
    }
}

}  // namespace cardlab::lanes
