// Rows that are the hands of one deal never share a card. Tested as separate deals, they would look
// like a shuffle that avoids repeats.
#pragma once

#include "logs/card_format.hpp"
#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// Sets the format's rows_in_deal, if the same number of rows makes each deal. Refuses deals of
// unequal numbers of hands.
void find_shared_deals(const Sample& sample, CardFormat& format);

}  // namespace cardlab::logs
