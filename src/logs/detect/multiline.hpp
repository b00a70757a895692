#pragma once

#include <optional>

#include "logs/log_text.hpp"

namespace cardlab::logs {

// The format that --layout asks for, or else one by which the early `lines` make shuffles of one
// deck. A single table is refused, since it could be read across or down.
std::optional<TextFormat> find_multiline(const TextFormat& lines, const LogText& text,
                                         const LogOptions& options);

}  // namespace cardlab::logs
