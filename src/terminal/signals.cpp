#include "terminal/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <string>

#include <sys/prctl.h>
#include <unistd.h>

namespace cardlab::terminal {
namespace {

// Signals this close together count as one, since `timeout` signals both the process and its group.
constexpr std::int64_t kEchoMilliseconds = 30;

std::atomic<int> caught = 0;
std::atomic<std::int64_t> caught_at = 0;
std::atomic<bool> hurry = false;

// std::chrono is not promised to be safe in a signal handler.
std::int64_t milliseconds() {
    timespec now = {};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

void note_signal(int signal) {
    if (caught == 0) {
        caught_at = milliseconds();
        caught = signal;
    } else if (signal == SIGINT && milliseconds() - caught_at > kEchoMilliseconds) {
        hurry = true;
        std::signal(SIGINT, SIG_DFL);
    }
}

bool is_ignored(int signal) {
    struct sigaction action = {};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void catch_interrupts(bool breaks_reads) {
    struct sigaction action = {};
    action.sa_handler = note_signal;
    action.sa_flags = breaks_reads ? 0 : SA_RESTART;
    // Schedulers warn of a time limit with the last three.
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU})
        sigaction(signal, &action, nullptr);
    // Under nohup, a run is meant to outlast its terminal.
    if (!is_ignored(SIGHUP)) sigaction(SIGHUP, &action, nullptr);
    // A closed pipe or a file size limit must only fail the write, so that the run can
    // still be saved.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void stop_with_parent_if_asked() {
    const char* const parent = std::getenv("CARDLAB_PARENT");
    if (parent != nullptr && parent == std::to_string(getppid())) prctl(PR_SET_PDEATHSIG, SIGTERM);
}

int interrupting_signal() {
    return caught;
}

bool asked_to_hurry() {
    return hurry;
}

}  // namespace cardlab::terminal
