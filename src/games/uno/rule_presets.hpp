#pragma once

#include <vector>

#include "cardlab/uno/rules.hpp"
#include "options/registry.hpp"

namespace cardlab::uno {

// The presets `official` and `house`, which have the same keys and different defaults.
const std::vector<About>& rule_presets();

Rules rules_from(const Options& options);

// Whether any of stacking, drawing until a card fits, seven-zero and jumping in is played.
inline bool has_house_rules(const Rules& rules) {
    return rules.stack != Stacking::kOff || rules.draw_until || rules.seven_zero || rules.jump_in;
}

unsigned cards_dealt(const Options& player, const Rules& rules);

}  // namespace cardlab::uno
