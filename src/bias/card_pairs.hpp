// The test of which cards come together in a hand.
#pragma once

#include "bias/tests.hpp"

namespace cardlab::bias {

Test card_pairs_test();

}  // namespace cardlab::bias
