#pragma once

#include "logs/card_format.hpp"
#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// Sets the format's `hands` and `rows_are_sorted`, given --hands. Refuses rows that are made of
// sorted parts, unless --hands says how to take them.
void settle_sorted_hands(const Sample& sample, std::optional<unsigned> named, CardFormat& format);

}  // namespace cardlab::logs
