// Tidy tables, with a row for each card: its run, its place and its label.
#pragma once

#include <optional>

#include "logs/log_text.hpp"

namespace cardlab::logs {

// Rewrites the log if the header names such columns and a run spans several rows. With --layout
// tidy the columns are those of --columns, or else the first three.
std::optional<LogText> tidy_as_rows(const LogText& text, const Warn& warn);

}  // namespace cardlab::logs
