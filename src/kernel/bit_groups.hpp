#pragma once

#include <cstddef>
#include <cstdint>

#include "cardlab/core/wide.hpp"
#include "kernel/bits.hpp"

namespace cardlab {

// A partition of a bit set into runs of adjacent bits, for querying every run at once.
template <std::size_t kWords>
class BitGroups {
public:
    using Set = Bits<kWords>;

    // A group ends at this bit, and the next begins above it.
    void end_group_at(unsigned top) { tops_.add(top); }

    Set lowest_of_each(const Set& set) const { return set - carried(set); }

    // The top bit of each group that has a member in the set.
    Set occupied(const Set& set) const { return (set | carried(set)) & tops_; }

private:
    // Within each group, adding all ones below the top carries from the lowest member up to the
    // top and no further. Above that member the sum repeats the set, and at it the sum is 0.
    Set carried(const Set& set) const {
        Set sum;
        Wide carry = 0;
        for (std::size_t at = 0; at < kWords; ++at) {
            const std::uint64_t below_tops = ~tops_.words[at];
            carry += Wide{set.words[at] & below_tops} + below_tops;
            sum.words[at] = static_cast<std::uint64_t>(carry);
            carry >>= kWordBits;
        }
        return sum;
    }

    Set tops_;
};

}  // namespace cardlab
