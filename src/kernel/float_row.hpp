#pragma once

#include <array>
#include <cstddef>
#include <cstring>

namespace cardlab {

// A row of floats in vector registers. The results have the same bits at any register width.
template <std::size_t kSize>
class FloatRow {
public:
    using Row = std::array<float, kSize>;

    explicit FloatRow(const Row& row) {
        for (std::size_t at = 0; at < kVectors; ++at) vectors_[at] = load(row, at);
    }

    void store(Row& row) const {
        for (std::size_t at = 0; at < kVectors; ++at) {
            const Vector vector = vectors_[at];
            std::memcpy(&row[at * kLanes], &vector, sizeof vector);
        }
    }

    void add_scaled(const Row& row, float factor) {
        for (std::size_t at = 0; at < kVectors; ++at) vectors_[at] += load(row, at) * factor;
    }

    // The sum of max(value, 0) * weight. The sum is pairwise, adding the upper half to the lower
    // repeatedly.
    float rectified_dot(const Row& weights) const {
        Vector terms[kVectors];
        for (std::size_t at = 0; at < kVectors; ++at)
            terms[at] = (vectors_[at] > 0 ? vectors_[at] : Vector{}) * load(weights, at);
        for (std::size_t half = kVectors / 2; half > 0; half /= 2) {
            for (std::size_t at = 0; at < half; ++at) terms[at] += terms[at + half];
        }
        const auto quarters = __builtin_bit_cast(Quarters, terms[0]);
        Four four = quarters.of[0];
        if constexpr (kLanes == 8) four += quarters.of[1];
        return (four[0] + four[2]) + (four[1] + four[3]);
    }

private:
    // Wider registers would lower some processors' clock speed for the whole game.
#if defined(__AVX__)
    static constexpr std::size_t kLanes = 8;
    using Vector [[gnu::vector_size(32)]] = float;
#else
    static constexpr std::size_t kLanes = 4;
    using Vector [[gnu::vector_size(16)]] = float;
#endif
    using Four [[gnu::vector_size(16)]] = float;
    struct Quarters {
        Four of[kLanes / 4];
    };
    static constexpr std::size_t kVectors = kSize / kLanes;
    static_assert(kSize >= 8 && (kSize & (kSize - 1)) == 0);

    static Vector load(const Row& row, std::size_t at) {
        Vector vector;
        std::memcpy(&vector, &row[at * kLanes], sizeof vector);
        return vector;
    }

    Vector vectors_[kVectors];
};

}  // namespace cardlab
