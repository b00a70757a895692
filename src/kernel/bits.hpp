#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "cardlab/core/bit_ref.hpp"
#include "cardlab/core/rng.hpp"
#include "kernel/select_bit.hpp"

namespace cardlab {

constexpr unsigned count_bits(std::uint64_t word) {
    return static_cast<unsigned>(std::popcount(word));
}

// `condition ? yes : no` as arithmetic, for conditions that no branch predictor can learn.
template <class Integer>
constexpr Integer blend(bool condition, Integer yes, Integer no) {
    return no ^ ((yes ^ no) & -static_cast<Integer>(condition));
}

// A set of small numbers. With two words, the size of the usual decks, the operations that take a
// BitRef or a set neither branch nor index by a variable, so a set can live in registers.
template <std::size_t kWords>
struct Bits {
    std::array<std::uint64_t, kWords> words{};

    static constexpr Bits only(BitRef member) {
        Bits set;
        if constexpr (kWords == 2) {
            set.words = {member.bit & ~-member.word, member.bit & -member.word};
        } else {
            set.words[member.word] = member.bit;
        }
        return set;
    }
    static constexpr Bits only(unsigned number) { return only(BitRef::of(number)); }

    static constexpr Bits range(unsigned begin, unsigned end) {
        Bits set;
        for (unsigned member = begin; member < end; ++member) set.add(member);
        return set;
    }

    constexpr void add(unsigned member) { words[member / kWordBits] |= bit_of(member); }
    constexpr void remove(unsigned member) { words[member / kWordBits] &= ~bit_of(member); }

    constexpr void add(BitRef member) {
        if constexpr (kWords == 2) {
            *this |= only(member);
        } else {
            words[member.word] |= member.bit;
        }
    }
    constexpr void remove(BitRef member) {
        if constexpr (kWords == 2) {
            *this -= only(member);
        } else {
            words[member.word] &= ~member.bit;
        }
    }

    constexpr bool has(BitRef member) const {
        if constexpr (kWords == 2) {
            return ((words[0] ^ ((words[0] ^ words[1]) & -member.word)) & member.bit) != 0;
        } else {
            return (words[member.word] & member.bit) != 0;
        }
    }
    constexpr bool has(unsigned number) const { return has(BitRef::of(number)); }

    constexpr bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words) all |= word;
        return all != 0;
    }

    constexpr unsigned count() const {
        unsigned total = 0;
        for (const std::uint64_t word : words) total += count_bits(word);
        return total;
    }

    // The lowest member. The set must not be empty.
    constexpr unsigned lowest() const {
        if constexpr (kWords == 2) {
            return lowest_bit(words[0]) + blend(words[0] == 0, lowest_bit(words[1]), 0U);
        } else {
            unsigned at = 0;
            while (words[at] == 0) ++at;
            return at * kWordBits + lowest_bit(words[at]);
        }
    }

    // The member that has `rank` members below it.
    BitRef select(unsigned rank) const {
        if constexpr (kWords == 2) {
            std::uint64_t word = words[0];
            const std::uint64_t at = pass_low_word(word, words[1], rank);
            return {select_bit(word, rank), at};
        } else {
            std::uint64_t at = 0;
            unsigned passed = 0;
            unsigned total = 0;
            for (const std::uint64_t word : words) {
                total += count_bits(word);
                at += static_cast<unsigned>(total <= rank);
                passed = blend(total <= rank, total, passed);
            }
            return {select_bit(words[at], rank - passed), at};
        }
    }

    // A uniformly random member. The set must not be empty.
    BitRef pick_ref(Rng& rng) const { return select(rng.below_small(count())); }
    unsigned pick(Rng& rng) const { return pick_ref(rng).number(); }

    template <class Action>
    void for_each(Action&& action) const {
        for_each_bit(words, action);
    }

    constexpr Bits when(bool condition) const {
        return combined(*this,
                        [&](auto word, auto) { return blend<std::uint64_t>(condition, word, 0); });
    }
    constexpr Bits operator&(const Bits& other) const {
        return combined(other, [](auto a, auto b) { return a & b; });
    }
    constexpr Bits operator|(const Bits& other) const {
        return combined(other, [](auto a, auto b) { return a | b; });
    }
    constexpr Bits operator-(const Bits& other) const {
        return combined(other, [](auto a, auto b) { return a & ~b; });
    }
    constexpr Bits& operator|=(const Bits& other) { return *this = *this | other; }
    constexpr Bits& operator-=(const Bits& other) { return *this = *this - other; }
    constexpr bool operator==(const Bits&) const = default;

private:
    template <class Operation>
    constexpr Bits combined(const Bits& other, Operation operation) const {
        Bits set;
        for (std::size_t at = 0; at < kWords; ++at) {
            set.words[at] = operation(words[at], other.words[at]);
        }
        return set;
    }
};

}  // namespace cardlab
