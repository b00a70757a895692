// A test may look for a fault in several ways, its parts. The part with the smallest p-value speaks
// for the test, and Bonferroni's factor allows for the choice.
#pragma once

#include <string>
#include <vector>

#include "bias/evidence.hpp"

namespace cardlab::bias {

struct Observed;

struct Part {
    Evidence evidence;
    std::string finding;
};

// Allows for the evidence being the strongest of `choices`.
Evidence with_bonferroni(Evidence evidence, double choices);

// If every part is skipped, returns the first.
Part strongest_part(std::vector<Part> parts);

// The two functions of a Test, made from the function that lists its parts.
template <std::vector<Part> (*kPartsOf)(const Observed&)>
Evidence evaluate_parts(const Observed& seen) {
    return strongest_part(kPartsOf(seen)).evidence;
}

template <std::vector<Part> (*kPartsOf)(const Observed&)>
std::string explain_parts(const Observed& seen, const Evidence& /*evidence*/) {
    return strongest_part(kPartsOf(seen)).finding;
}

}  // namespace cardlab::bias
