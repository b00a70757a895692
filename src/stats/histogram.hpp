#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace cardlab::stats {

// Counts of whole numbers: exact below 8,192, then 256 bins to each doubling.
class Histogram {
public:
    // The lowest value of a bin, and its count.
    using Bin = std::array<std::uint64_t, 2>;

    Histogram() = default;
    // Restores a histogram from what bins(), min() and max() gave.
    Histogram(const std::vector<Bin>& bins, std::uint64_t min, std::uint64_t max);

    void record(std::uint64_t value) {
        // A value that has been seen before is neither a new lowest nor a new highest.
        if (value < std::min(counts_.size(), kExactBins) && counts_[value] > 0) [[likely]] {
            ++counts_[value];
            return;
        }
        ++count_at(value);
        min_ = std::min(min_, value);
        max_ = std::max(max_, value);
    }

    Histogram& operator+=(const Histogram& other);

    std::vector<Bin> bins() const;
    std::uint64_t total() const;
    std::uint64_t min() const { return std::min(min_, max_); }
    std::uint64_t max() const { return max_; }

    // The smallest value with at least `percent` of the values at or below it. For a wide bin, the
    // bin's midpoint.
    std::uint64_t percentile(unsigned percent) const;

private:
    static constexpr unsigned kExactBits = 13;
    static constexpr unsigned kFractionBits = 8;
    static constexpr std::size_t kExactBins = std::size_t{1} << kExactBits;

    static std::uint64_t lowest_value(std::size_t bin);

    std::uint64_t& count_at(std::uint64_t value) {
        std::size_t bin = value;
        if (value >= kExactBins) {
            const auto top = static_cast<unsigned>(std::bit_width(value)) - 1;
            const std::size_t fraction = (value >> (top - kFractionBits)) - (1U << kFractionBits);
            bin = kExactBins + (std::size_t{top - kExactBits} << kFractionBits) + fraction;
        }
        if (bin >= counts_.size()) counts_.resize(bin + 1);
        return counts_[bin];
    }

    std::vector<std::uint64_t> counts_;
    std::uint64_t min_ = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t max_ = 0;
};

}  // namespace cardlab::stats
