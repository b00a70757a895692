#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "cardlab/memory/model.hpp"

namespace cardlab::memory {

// Draws how many further turns a sighting lasts, from an integer table of a forgetting curve.
//
// No table could hold a power law's tail, and few games would get there. So a draw stops at
// kHorizon, meaning "at least that", and is finished by `draw_past_horizon` if the game goes on.
class Lifetimes {
public:
    static constexpr Turn kHorizon = 1024;
    static constexpr unsigned kBitsPerDraw = 13;

    explicit Lifetimes(std::function<double(double)> survival);

    // `usual` and `draw` read the low kBitsPerDraw of `bits`, which usually decide the lifetime.
    // Where `usual` gives kHorizon or more, only `draw` can tell.
    Turn usual(std::uint64_t bits) const { return by_start_[bits % by_start_.size()]; }
    Turn draw(std::uint64_t bits, Rng& rng) const;

    // A lifetime of kHorizon to kMaxTurns, given that it is at least kHorizon.
    Turn draw_past_horizon(Rng& rng) const;

private:
    static constexpr unsigned kFurtherBits = 63 - kBitsPerDraw;
    static constexpr std::uint16_t kUnsettled = 1 << 15;

    std::function<double(double)> survival_;
    // At `age`: the chance, in steps of 2^-63, of lasting longer than that.
    std::array<std::uint64_t, kHorizon + 1> outlives_{};
    // Indexed by the kBitsPerDraw bits that a draw reads first: the shortest lifetime that those
    // bits can give, plus kUnsettled if they can also give longer ones.
    std::array<std::uint16_t, 1U << kBitsPerDraw> by_start_{};
};

}  // namespace cardlab::memory
