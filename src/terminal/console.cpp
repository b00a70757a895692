#include "terminal/console.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <set>

#include <unistd.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "terminal/signals.hpp"

namespace cardlab::terminal {
namespace {

bool warnings_muted = false;
bool bar_is_wanted = false;

[[noreturn]] void fail_to_print() {
    if (errno == EPIPE || interrupting_signal() == SIGHUP) throw OutputClosed();
    throw SystemError("cannot write to stdout: {}", std::strerror(errno));
}

bool is_capable_terminal(int descriptor) {
    const char* const terminal = std::getenv("TERM");
    return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void print_data(std::string_view text) {
    static const bool kOnTerminal = isatty(STDOUT_FILENO) != 0;
    if (!kOnTerminal) return print(text);
    std::vector<std::string> lines;
    for (std::string_view line : split(text, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(printable(line));
    }
    print(joined(lines, "\n"));
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_print();
}

void print_status(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Sink status_sink(bool quiet) {
    return quiet ? [](std::string_view) {} : print_status;
}

void say(std::string_view level, std::string_view message) {
    // On a terminal, the line replaces any progress bar.
    print_status(fmt::format("{}{}: {}\n", status_is_terminal() ? "\r\x1b[K" : "", level,
                             printable(message)));
}

void warn(const std::string& message) {
    static std::set<std::string> said;
    if (!warnings_muted && said.insert(message).second) say("warning", message);
}

void mute_warnings() {
    warnings_muted = true;
}

void treat_status_as_terminal() {
    bar_is_wanted = true;
}

bool status_is_terminal() {
    return bar_is_wanted || is_capable_terminal(STDERR_FILENO);
}

report::Style output_style() {
    const char* const no_color = std::getenv("NO_COLOR");
    return {is_capable_terminal(STDOUT_FILENO) && (no_color == nullptr || *no_color == '\0')};
}

}  // namespace cardlab::terminal
