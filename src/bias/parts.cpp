#include "bias/parts.hpp"

#include <algorithm>
#include <cmath>

namespace cardlab::bias {

Evidence with_bonferroni(Evidence evidence, double choices) {
    evidence.log_p = std::min(0.0, *evidence.log_p + std::log(choices));
    return evidence;
}

Part strongest_part(std::vector<Part> parts) {
    const auto was_skipped = [](const Part& part) { return !part.evidence.log_p; };
    if (std::ranges::all_of(parts, was_skipped)) return parts.front();
    std::erase_if(parts, was_skipped);
    const Part& strongest =
        *std::ranges::min_element(parts, {}, [](const Part& part) { return part.evidence.log_p; });
    return {with_bonferroni(strongest.evidence, static_cast<double>(parts.size())),
            strongest.finding};
}

}  // namespace cardlab::bias
