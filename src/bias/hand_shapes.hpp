// The test of how the cards of a hand fall into ranks and into suits.
#pragma once

#include "bias/tests.hpp"

namespace cardlab::bias {

Test hand_shapes_test();

}  // namespace cardlab::bias
