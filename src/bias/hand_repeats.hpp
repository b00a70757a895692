// The test of equal deals anywhere in a log of hands.
#pragma once

#include "bias/design.hpp"

namespace cardlab::bias {

// The chance that two fair deals are equal, or have equal hashes. For several hands from a deck
// with copies it is an upper bound.
double chance_of_equal_deals(const Design& design);

Test hand_repeats_test();

}  // namespace cardlab::bias
