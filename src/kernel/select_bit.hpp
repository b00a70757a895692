#pragma once

#include <bit>
#include <cstdint>

namespace cardlab {

// The position of the set bit that has `rank` set bits below it.
constexpr unsigned select_bit_portably(std::uint64_t word, unsigned rank) {
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    constexpr std::uint64_t kByteTops = kEachByte << 7;
    // Counts the bytes whose running total has not passed `rank`: those lie before the bit.
    const auto bytes_before = [](std::uint64_t totals, unsigned limit) {
        return static_cast<unsigned>(
            std::popcount((((limit * kEachByte) | kByteTops) - totals) & kByteTops));
    };
    std::uint64_t counts = word - ((word >> 1) & 0x5555555555555555);
    counts = (counts & 0x3333333333333333) + ((counts >> 2) & 0x3333333333333333);
    const std::uint64_t totals = ((counts + (counts >> 4)) & 0x0f0f0f0f0f0f0f0f) * kEachByte;
    const unsigned shift = 8 * bytes_before(totals, rank);
    rank -= static_cast<unsigned>((totals << 8) >> shift) & 0xff;

    // Repeats the search inside the byte, with each of its bits spread to a byte of its own.
    const std::uint64_t spread = (((word >> shift) & 0xff) * kEachByte) & 0x8040201008040201;
    const std::uint64_t ones = ((spread + (kByteTops - kEachByte)) & kByteTops) >> 7;
    return shift + bytes_before(ones * kEachByte, rank);
}

// AMD's processors before Zen 3 have pdep only as microcode, which is slower than doing without.
#if defined(__znver1__) || defined(__znver2__) || defined(__bdver4__)
constexpr bool kPdepIsSlow = true;
#elif defined(CARDLAB_CHECK_PDEP)
inline const bool kPdepIsSlow =
    (__builtin_cpu_init(), __builtin_cpu_is("amdfam17h") || __builtin_cpu_is("amdfam15h"));
#else
constexpr bool kPdepIsSlow = false;
#endif

// The set bit that has `rank` set bits below it, as a one-bit mask.
inline std::uint64_t select_bit(std::uint64_t word, unsigned rank) {
#ifdef __BMI2__
    if (!kPdepIsSlow) [[likely]]
        return __builtin_ia32_pdep_di(std::uint64_t{1} << rank, word);
#endif
    return std::uint64_t{1} << select_bit_portably(word, rank);
}

// Moves on to the high word if the low one has too few bits, and returns 1 if so, or else 0.
// Compilers would emit an unpredictable branch, or else a longer chain of masks.
inline std::uint64_t pass_low_word(std::uint64_t& word, std::uint64_t high, unsigned& rank) {
    const auto low_bits = static_cast<unsigned>(std::popcount(word));
#ifdef __x86_64__
    std::uint64_t passed = 1;
    unsigned rest = rank;
    asm("sub %[low_bits], %[rest]\n\tcmovae %[rest], %[rank]\n\tcmovae %[high], %[word]\n\tsbb $0, "
        "%[passed]"
        : [rest] "+&r"(rest), [rank] "+&r"(rank), [word] "+&r"(word), [passed] "+&r"(passed)
        : [low_bits] "r"(low_bits), [high] "r"(high)
        : "cc");
    return passed;
#else
    const bool passed = rank >= low_bits;
    word = passed ? high : word;
    rank -= passed ? low_bits : 0;
    return passed ? 1 : 0;
#endif
}

}  // namespace cardlab
