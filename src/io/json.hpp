#pragma once

#include <nlohmann/json.hpp>

#include "io/json_fwd.hpp"

namespace cardlab {

constexpr int kMaxNesting = 64;

}  // namespace cardlab
