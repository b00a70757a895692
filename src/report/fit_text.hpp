// The report of a fit for a person at a terminal.
#pragma once

#include <span>
#include <string>

#include "games/flip/fit/study.hpp"
#include "io/json_fwd.hpp"

namespace cardlab::report {

// One player in full, or several in one table.
std::string fit_text(std::span<const flip::PlayerFit> fits, const Json& config);
std::string study_text(const flip::Study& study, std::span<const flip::PlayerFit> pooled,
                       const Json& config);

}  // namespace cardlab::report
