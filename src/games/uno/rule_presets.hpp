#pragma once

#include <vector>

#include "cardlab/uno/rules.hpp"
#include "options/registry.hpp"

namespace cardlab::uno {

// The presets `official` and `house`, which have the same keys and different defaults.
const std::vector<About>& rule_presets();

Rules rules_from(const Options& options);

unsigned cards_dealt(const Options& player, const Rules& rules);

}  // namespace cardlab::uno
