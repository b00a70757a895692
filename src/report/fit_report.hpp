#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/flip/fit/study.hpp"
#include "io/json_fwd.hpp"
#include "report/report.hpp"

namespace cardlab::report {

// `config` describes the logs and settings, and is recorded in each result.
Report report_of(std::span<const flip::PlayerFit> fits, const std::optional<flip::Study>& study,
                 const Json& config);

std::vector<std::string> fit_csv_files();

}  // namespace cardlab::report
