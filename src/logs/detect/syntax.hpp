// Chooses among the delimiters, brackets and prefixes that a log's text could have.
#pragma once

#include <optional>

#include "logs/detect/sample.hpp"
#include "logs/log_text.hpp"

namespace cardlab::logs {

// For a log with one shuffle or deal a row.
TextFormat find_syntax(const LogText& text, const LogOptions& options);
// The syntax that cuts most cleanly, whatever the cells hold.
TextFormat find_syntax_of_table(const LogText& text, const LogOptions& options);
// The same among those that make each line a row. Nothing if no line can be read as one.
std::optional<TextFormat> find_syntax_of_lines(const LogText& text, const LogOptions& options);

bool has_poker_cards(const LogOptions& options);
// Whether most rows have a cell such as AhKd.
bool mostly_runs_cards_together(const Sample& sample);

}  // namespace cardlab::logs
