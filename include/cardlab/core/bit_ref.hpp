#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace cardlab {

constexpr unsigned kWordBits = 64;

constexpr std::uint64_t bit_of(unsigned member) {
    return std::uint64_t{1} << (member % kWordBits);
}

constexpr unsigned lowest_bit(std::uint64_t word) {
    return static_cast<unsigned>(std::countr_zero(word));
}

template <class Action>
void for_each_bit(std::span<const std::uint64_t> words, Action&& action) {
    for (unsigned at = 0; at < words.size(); ++at) {
        for (std::uint64_t rest = words[at]; rest != 0; rest &= rest - 1) {
            action(at * kWordBits + lowest_bit(rest));
        }
    }
}

// The location of a number in a bit set: the index of its word, and its bit in that word. Passing
// cards from set to set in this form saves converting them to numbers and back.
struct BitRef {
    std::uint64_t bit = 0;
    std::uint64_t word = 0;

    static constexpr BitRef of(unsigned number) { return {bit_of(number), number / kWordBits}; }
    constexpr unsigned number() const {
        return static_cast<unsigned>(word) * kWordBits + lowest_bit(bit);
    }
    bool operator==(const BitRef&) const = default;
};

}  // namespace cardlab
