#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "kernel/bits.hpp"

namespace cardlab::memory {

// A faster Slots, for few enough slots that their order fits one word. Each sighting takes the next
// of 64 positions, and a bit marks each position in use, so the lowest bit is the one to evict.
class FewSlots {
public:
    static constexpr unsigned kMost = 32;

    FewSlots() = default;
    // `none` is a number above every fact.
    FewSlots(unsigned count, Fact none) : count_(count), position_of_(none) {
        fact_at_.back() = static_cast<std::uint16_t>(none);
    }

    void reset() {
        held_ = 0;
        next_ = 0;
    }

    // Returns the slot's previous content: the same fact, a fact that is evicted, or `none`.
    Fact notice(Fact fact, bool has_slot) {
        if (next_ == kWordBits) [[unlikely]]
            close_gaps();
        const std::uint64_t if_new =
            blend<std::uint64_t>(count_bits(held_) == count_, held_ & -held_, 0);
        const std::uint64_t vacated = blend(has_slot, bit_of(position_of_[fact]), if_new);
        const Fact before = fact_at_[lowest_bit(vacated)];
        held_ ^= vacated | bit_of(next_);
        fact_at_[next_] = static_cast<std::uint16_t>(fact);
        position_of_[fact] = static_cast<std::uint16_t>(next_++);
        return before;
    }

    void free(Fact fact, bool has_slot) { held_ ^= std::uint64_t{has_slot} << position_of_[fact]; }

private:
    [[gnu::noinline]] void close_gaps() {
        next_ = 0;
        for_each_bit({&held_, 1}, [&](unsigned position) {
            position_of_[fact_at_[position]] = static_cast<std::uint16_t>(next_);
            fact_at_[next_++] = fact_at_[position];
        });
        held_ = bit_of(next_) - 1;
    }

    std::uint64_t held_ = 0;
    unsigned next_ = 0;
    unsigned count_ = 0;
    std::array<std::uint16_t, kWordBits + 1> fact_at_{};  // by position, and then `none`
    std::vector<std::uint16_t> position_of_;
};

}  // namespace cardlab::memory
