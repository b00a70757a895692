#pragma once

#include <string>
#include <utility>
#include <vector>

#include "io/json.hpp"

namespace cardlab::games {

// What a command found, in each form that a run's results take.
struct Report {    // NOLINT(bugprone-exception-escape): Json's null constructor cannot throw
    Json results;  // a list, as in result.json
    std::string text;
    // By file name. The first is what --format csv prints.
    std::vector<std::pair<std::string, std::string>> csv_files;
};

}  // namespace cardlab::games
