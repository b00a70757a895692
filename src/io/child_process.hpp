#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "io/descriptor.hpp"
#include "io/shared_core.hpp"

namespace cardlab {

// A child process that exchanges lines of text through its stdin and stdout, and inherits stderr.
//
// The child runs in its own process group, so that Ctrl-C does not reach it, and so that its
// descendants can be killed with it. The group is killed even if this process is.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t kLongestLine = 1 << 20;

    enum class Status : std::uint8_t {
        kOk,
        kTimedOut,
        kClosed,    // the child closed its stdout, usually by exiting
        kOverflow,  // the child wrote a line over kLongestLine, or wrote when it had to read
    };

    // The first word is the file to run. Throws a SystemError if the file cannot be started.
    explicit ChildProcess(const std::vector<std::string>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    // Kills the child and every process that the child started.
    ~ChildProcess();

    Status write(std::string_view text, Clock::time_point deadline);
    // Reads one line, without its line end.
    Status read_line(std::string& line, Clock::time_point deadline);
    // The output that the child has written and read_line has not yet taken.
    std::string_view unread_output();
    // The part of unread_output() that is already buffered. Makes no system call.
    std::string_view buffered_output() const { return unread_; }

    // Closes the child's stdin, and waits until the deadline for the child to exit.
    void finish(Clock::time_point deadline);
    // "exited with code 1" or the like, if the child has ended by the deadline.
    std::optional<std::string> how_it_ended(Clock::time_point deadline);

private:
    Status read_more();
    void kill_and_reap();

    Pipe input_;  // both ends stay open, so that a write never raises SIGPIPE
    Pipe output_;
    Pipe lifeline_;
    pid_t guard_ = 0;  // the leader of the process group
    pid_t child_ = 0;
    std::string unread_;
    SharedCore core_;
};

// Kills every child, which wakes the threads waiting on them. Safe to call from any thread. Returns
// whether there were any children.
bool kill_child_processes();

// Where a shell would find the command.
std::optional<std::string> find_command(const std::string& name);

}  // namespace cardlab
