#include "io/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace cardlab {
namespace {

using Deadline = ChildProcess::Clock::time_point;

// No code of ours runs after a SIGKILL, so a guard process does the killing then. The guard reads
// the child's pid, and waits on a pipe that only we hold open. Group 0 in the script is the group
// of the guard and the child.
constexpr const char* kGuardScript = R"(read child; read _; kill -s KILL -- "$child" "-$child" 0)";

std::mutex children_mutex;
std::map<pid_t, pid_t> child_of_guard;

// The child may have left the guard's group for one of its own.
void kill_child_and_group(pid_t guard, pid_t child) {
    for (const pid_t target : {child, -child, -guard}) {
        if (target != 0) kill(target, SIGKILL);
    }
}

// Many threads with many children need more than the usual 1,024 descriptors.
Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        rlimit limit = {};
        getrlimit(RLIMIT_NOFILE, &limit);
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw SystemError("{}; try fewer --threads", std::strerror(errno));
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// A `group` of 0 starts a new process group. Without an `output`, stdout and stderr go nowhere.
pid_t spawn(std::vector<std::string> command, pid_t group, const Descriptor& input,
            const Descriptor* output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.number(), STDIN_FILENO);
    if (output != nullptr) {
        posix_spawn_file_actions_adddup2(&files, output->number(), STDOUT_FILENO);
    } else {
        for (const int number : {STDOUT_FILENO, STDERR_FILENO})
            posix_spawn_file_actions_addopen(&files, number, "/dev/null", O_WRONLY, 0);
    }

    // Signals that we ignore would otherwise stay ignored in the child.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    // The child's group is in the background, where under `stty tostop` a note on the terminal
    // would stop the child, unless SIGTTOU is blocked.
    sigemptyset(&signals);
    sigaddset(&signals, SIGTTOU);
    posix_spawnattr_setsigmask(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    pid_t process = 0;
    const int error = posix_spawn(&process, words[0], &files, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error == ENOEXEC) throw SystemError("it is no binary, and has no #! line");
    if (error == ENOENT) throw SystemError("it is gone, or the interpreter on its #! line is");
    if (error != 0) throw SystemError("{}", std::strerror(error));
    return process;
}

// Returns whether any file is ready by the deadline.
bool wait_for_any(std::span<pollfd> files, Deadline deadline) {
    while (true) {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - ChildProcess::Clock::now());
        const auto wait = static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, 60'000));
        const int ready = poll(files.data(), files.size(), wait);
        if (ready > 0 || wait == 0) return ready > 0;
    }
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command)
    : input_(open_pipe()), output_(open_pipe()), lifeline_(open_pipe()) {
    guard_ = spawn({"/bin/sh", "-c", kGuardScript}, 0, lifeline_.read_end, nullptr);
    try {
        child_ = spawn(command, guard_, input_.read_end, &output_.write_end);
        const std::string number = std::to_string(child_) + "\n";
        if (::write(lifeline_.write_end.number(), number.data(), number.size()) < 0)
            throw SystemError("{}", std::strerror(errno));
    } catch (...) {
        kill_and_reap();
        throw;
    }
    lifeline_.read_end.close();
    output_.write_end.close();
    fcntl(input_.write_end.number(), F_SETFL, O_NONBLOCK);
    fcntl(output_.read_end.number(), F_SETFL, O_NONBLOCK);
    const std::scoped_lock lock(children_mutex);
    child_of_guard[guard_] = child_;
}

ChildProcess::~ChildProcess() {
    kill_and_reap();
}

// Nothing is reaped before this call, so no other process can have reused the pids.
void ChildProcess::kill_and_reap() {
    {
        const std::scoped_lock lock(children_mutex);
        child_of_guard.erase(guard_);
    }
    kill_child_and_group(guard_, child_);
    for (const pid_t process : {child_, guard_}) {
        while (process != 0 && waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
    }
}

ChildProcess::Status ChildProcess::write(std::string_view text, Deadline deadline) {
    core_.before_question(child_);
    while (!text.empty()) {
        const ssize_t written = ::write(input_.write_end.number(), text.data(), text.size());
        if (written > 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
            continue;
        }
        // The child may be blocked until we read its output, or may have exited.
        std::array<pollfd, 2> files = {
            {{input_.write_end.number(), POLLOUT, 0}, {output_.read_end.number(), POLLIN, 0}}};
        if (!wait_for_any(files, deadline)) return Status::kTimedOut;
        if (const Status status = read_more(); status != Status::kOk) return status;
    }
    return Status::kOk;
}

ChildProcess::Status ChildProcess::read_more() {
    std::array<char, 1 << 14> piece;  // not cleared, which would cost more than the read
    const ssize_t size = read(output_.read_end.number(), piece.data(), piece.size());
    if (size == 0) return Status::kClosed;
    if (size > 0) unread_.append(piece.data(), static_cast<std::size_t>(size));
    return unread_.size() > kLongestLine ? Status::kOverflow : Status::kOk;
}

ChildProcess::Status ChildProcess::read_line(std::string& line, Deadline deadline) {
    // If the child answers during the yield, this thread never sleeps.
    if (core_.is_shared() && unread_.empty()) sched_yield();
    std::size_t end = 0;
    for (std::size_t seen = 0; (end = unread_.find('\n', seen)) == std::string::npos;) {
        seen = unread_.size();
        pollfd file = {output_.read_end.number(), POLLIN, 0};
        if (!wait_for_any({&file, 1}, deadline)) return Status::kTimedOut;
        if (const Status status = read_more(); status != Status::kOk) return status;
    }
    core_.after_answer(child_);
    line.assign(unread_, 0, end);
    unread_.erase(0, end + 1);
    return Status::kOk;
}

std::string_view ChildProcess::unread_output() {
    read_more();
    return unread_;
}

void ChildProcess::finish(Deadline deadline) {
    input_.write_end.close();
    how_it_ended(deadline);
}

std::optional<std::string> ChildProcess::how_it_ended(Deadline deadline) {
    while (true) {
        siginfo_t end = {};
        if (waitid(P_PID, static_cast<id_t>(child_), &end, WEXITED | WNOHANG | WNOWAIT) != 0)
            return "ended";
        if (end.si_pid != 0 && end.si_code == CLD_EXITED)
            return fmt::format("exited with code {}", end.si_status);
        if (end.si_pid != 0)
            return fmt::format("was killed by signal {} ({})", end.si_status,
                               strsignal(end.si_status));
        if (Clock::now() >= deadline) return std::nullopt;

        // The child's remaining output is discarded, so that a full pipe does not block its exit.
        unread_.clear();
        if (unread_output().empty()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool kill_child_processes() {
    const std::scoped_lock lock(children_mutex);
    for (const auto& [guard, child] : child_of_guard) kill_child_and_group(guard, child);
    return !child_of_guard.empty();
}

std::optional<std::string> find_command(const std::string& name) {
    const char* const listed = std::getenv("PATH");
    const std::string_view folders = contains(name, "/") ? ""
                                     : listed != nullptr ? listed
                                                         : "/usr/bin";
    for (const std::string_view folder : split(folders, ':')) {
        std::filesystem::path path = std::filesystem::path(folder) / name;
        std::error_code ignored;
        if (is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0) return path;
    }
    return std::nullopt;
}

}  // namespace cardlab
