// The headings and gaps that stand between shuffles of several lines.
#pragma once

#include <functional>

#include "logs/log_text.hpp"

namespace cardlab::logs {

struct Breaks {
    MultilineFormat format;
    bool knows_cards = false;  // whether `format` can tell a card from other text
};

Breaks find_breaks(const LogText& text, const TextFormat& lines, const LogOptions& options);

// Visits enough lines for a few shuffles. Returns whether they were all of the log.
bool visit_early_lines(const LogText& text, const TextFormat& lines, const LogOptions& options,
                       const std::function<void(const Row&)>& visit);

}  // namespace cardlab::logs
