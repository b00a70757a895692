// The mistakes that most biased shuffles turn out to be, each known by the pattern that it leaves.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "bias/observed.hpp"
#include "bias/summary.hpp"

namespace cardlab::bias {

// Names the known bug that a rejected log resembles, and its fix.
std::optional<std::string> name_known_bug(const Observed& seen, std::span<const TestResult> tests);

}  // namespace cardlab::bias
