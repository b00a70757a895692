#pragma once

#include <optional>

#include "logs/log_text.hpp"

namespace cardlab::logs {

// A tidy format, if the header names a run and a card, and a run spans several of `lines`. Under
// --layout tidy the columns are those of --columns, or else the first three.
std::optional<TextFormat> find_tidy(const TextFormat& lines, const LogText& text,
                                    const LogOptions& options);

}  // namespace cardlab::logs
