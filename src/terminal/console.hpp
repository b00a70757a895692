#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "base/sink.hpp"
#include "report/style.hpp"

namespace cardlab::terminal {

// The reader of stdout has closed it, as `head` does. No error is reported for this.
struct OutputClosed : std::exception {};

// These three throw OutputClosed, or a SystemError, if stdout cannot be written.
void print(std::string_view text);
// Prints JSON or CSV. Users' text is left as it is, unless stdout is a terminal.
void print_data(std::string_view text);
void flush_output();

// Writes to stderr.
void print_status(std::string_view text);
// Writes to stderr unless quiet.
Sink status_sink(bool quiet);
// Writes one line on stderr, as "error: ..." or "warning: ...".
void say(std::string_view level, std::string_view message);
// Prints each distinct warning only once, however many results it applies to.
void warn(const std::string& message);
// Every MPI rank but the first calls this, since all would give the same warnings.
void mute_warnings();

// Shows the progress bar even where stderr is no terminal.
void treat_status_as_terminal();
bool status_is_terminal();
report::Style output_style();

}  // namespace cardlab::terminal
