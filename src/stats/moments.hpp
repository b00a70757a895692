#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "cardlab/core/wide.hpp"

namespace cardlab::stats {

inline std::optional<double> ratio(Wide sum, std::uint64_t count) {
    if (count == 0) return std::nullopt;
    return static_cast<double>(sum) / static_cast<double>(count);
}

// Exact sums from which a mean and a standard deviation follow.
struct Moments {
    Wide sum = 0;
    Wide squares = 0;

    void record(std::uint32_t value) {
        sum += value;
        squares += Wide{value} * value;
    }

    std::optional<double> mean(std::uint64_t count) const { return ratio(sum, count); }

    // The sample standard deviation. The sums are centered on the mean's integer part while still
    // exact, which avoids cancellation.
    std::optional<double> sd(std::uint64_t count) const {
        if (count < 2) return std::nullopt;
        const Wide whole = sum / count;
        const auto rest = static_cast<double>(sum % count);
        const auto spread = static_cast<double>(squares + whole * whole * count - 2 * whole * sum);
        const auto n = static_cast<double>(count);
        return std::sqrt((spread - rest * rest / n) / (n - 1));
    }

    static void fields(auto&& visit, auto&... self) {
        visit("sum", self.sum...);
        visit("squares", self.squares...);
    }
};

}  // namespace cardlab::stats
