#pragma once

#include <optional>

#include "logs/multiline_format.hpp"

namespace cardlab::logs {

// The format that --layout asks for, or else a format by which the early lines make shuffles of one
// deck. A single table is refused, since it could be read across or down.
std::optional<MultilineFormat> find_multiline_format(const LogText& text);

}  // namespace cardlab::logs
