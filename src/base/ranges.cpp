#include "base/ranges.hpp"

#include <algorithm>

#include "cardlab/core/wide.hpp"

namespace cardlab {

void Ranges::add(Range range) {
    if (range.begin >= range.end) return;
    const auto first = std::ranges::lower_bound(ranges_, range.begin, {}, &Range::end);
    const auto last = std::ranges::upper_bound(ranges_, range.end, {}, &Range::begin);
    if (first != last) {
        range = {std::min(range.begin, first->begin), std::max(range.end, (last - 1)->end)};
    }
    ranges_.insert(ranges_.erase(first, last), range);
}

void Ranges::add(const Ranges& other) {
    for (const Range range : other.ranges_) add(range);
}

Ranges Ranges::without(const Ranges& other) const {
    Ranges rest;
    for (Range range : ranges_) {
        auto hole = std::ranges::upper_bound(other.ranges_, range.begin, {}, &Range::end);
        for (; hole != other.ranges_.end() && hole->begin < range.end; ++hole) {
            rest.add({range.begin, hole->begin});
            range.begin = hole->end;
        }
        rest.add(range);
    }
    return rest;
}

Ranges Ranges::slice(Range ranks) const {
    Ranges part;
    std::uint64_t passed = 0;
    for (const Range range : ranges_) {
        const auto member = [&](std::uint64_t rank) {
            return range.begin + std::clamp(rank, passed, passed + range.size()) - passed;
        };
        part.add({member(ranks.begin), member(ranks.end)});
        passed += range.size();
    }
    return part;
}

Ranges Ranges::share(std::uint64_t part, std::uint64_t parts, std::uint64_t block) const {
    // Rounding up keeps the first part from being empty unless all parts are.
    const auto edge = [&](std::uint64_t at) {
        return static_cast<std::uint64_t>((Wide{size() / block} * at + parts - 1) / parts) * block;
    };
    return slice({edge(part), edge(part + 1)});
}

std::uint64_t Ranges::size() const {
    std::uint64_t total = 0;
    for (const Range range : ranges_) total += range.size();
    return total;
}

}  // namespace cardlab
