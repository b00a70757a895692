#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "base/sink.hpp"
#include "report/style.hpp"

namespace cardlab::cli {

// Whoever read stdout has gone, as `head` does. That is no error to report.
struct OutputClosed : std::exception {};

// Throw that, or a SystemError, if stdout cannot be written.
void print(std::string_view text);
// For JSON and CSV, which hold users' text as it is, except on a terminal.
void print_data(std::string_view text);
void flush_output();

void print_status(std::string_view text);
// That, or under --quiet nothing.
Sink status_sink(bool quiet);
// One line on stderr, as "error: ..." or "warning: ...".
void say(std::string_view level, std::string_view message);
// Says each thing once, however many results it is true of.
void warn(const std::string& message);
// For every rank but the first, which says the same things.
void mute_warnings();

// For --progress.
void treat_status_as_terminal();
bool status_is_terminal();
report::Style output_style();

}  // namespace cardlab::cli
