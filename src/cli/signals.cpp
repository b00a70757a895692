#include "cardlab/cli/signals.hpp"

#include <atomic>
#include <csignal>

namespace cardlab::cli {
namespace {

std::atomic<int> caught = 0;

void note_signal(int signal) {
    caught = signal;
}

}  // namespace

void catch_interrupts() {
    // Without SA_RESTART, so that a read from a silent pipe gives up too.
    struct sigaction action = {};
    action.sa_handler = note_signal;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // A limit on file size should fail one write, as a full disk does, not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
}

int interrupting_signal() {
    return caught;
}

}  // namespace cardlab::cli
