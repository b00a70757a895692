#include "stats/monotone.hpp"

#include <cstddef>

namespace cardlab::stats {

// Pools adjacent violators: a run that rises is replaced by its mean.
std::vector<double> decreasing_isotonic_fit(std::span<const double> values) {
    struct Pool {
        double sum;
        std::size_t count;
        double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<Pool> pools;
    for (const double value : values) {
        Pool pool = {value, 1};
        for (; !pools.empty() && pools.back().mean() < pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    std::vector<double> falling;
    for (const Pool& pool : pools) falling.insert(falling.end(), pool.count, pool.mean());
    return falling;
}

}  // namespace cardlab::stats
