#pragma once

#include <cstdint>

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

// A uniform number for each fact in one turn. The number is SplitMix64 indexed by the fact, and so
// does not depend on which facts are queried: a replay queries all of them, and must play the same
// game.
struct Luck {
    std::uint64_t key = 0;

    double of(Fact fact) const {
        std::uint64_t word = key + fact * 0x9e3779b97f4a7c15;
        word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
        word = (word ^ word >> 27) * 0x94d049bb133111eb;
        return static_cast<double>(static_cast<std::int64_t>((word ^ word >> 31) >> 11)) * 0x1p-53;
    }
};

}  // namespace cardlab::memory
