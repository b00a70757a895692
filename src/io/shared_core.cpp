#include "io/shared_core.hpp"

#include <algorithm>
#include <filesystem>
#include <string>

#include <sched.h>

namespace cardlab {
namespace {

constexpr std::chrono::microseconds kQuickAnswer{500};
// Sharing begins when the count of quick answers reaches this value, and ends when it falls to 0.
constexpr unsigned kQuickAnswersToShare = 64;
constexpr unsigned kSlowAnswerPenalty = 16;
constexpr unsigned kAnswersBetweenReleases = 512;

// Lets the program's threads, except `kept`, use every core that the caller may use. A thread that
// the program started while it was pinned has inherited the pinning.
void release_threads(pid_t program, pid_t kept = 0) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
    std::error_code ignored;
    const std::string threads = "/proc/" + std::to_string(program) + "/task";
    for (std::filesystem::directory_iterator thread(threads, ignored), end; thread != end;
         thread.increment(ignored)) {
        const pid_t id = std::stoi(thread->path().filename());
        if (id != kept) sched_setaffinity(id, sizeof cores, &cores);
    }
}

}  // namespace

// If any of these system calls fails, the program just stays on its current core.
void SharedCore::before_question(pid_t program) {
    asked_ = std::chrono::steady_clock::now();
    if (!is_shared() && quick_answers_ < kQuickAnswersToShare) return;
    const int core = sched_getcpu();
    if (core == core_ || core < 0 || core >= CPU_SETSIZE) return;
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(static_cast<unsigned>(core), &cores);
    if (sched_setaffinity(program, sizeof cores, &cores) == 0) core_ = core;
}

void SharedCore::after_answer(pid_t program) {
    if (std::chrono::steady_clock::now() - asked_ < kQuickAnswer) {
        quick_answers_ = std::min(quick_answers_ + 1, kQuickAnswersToShare);
        if (is_shared() && ++shared_answers_ % kAnswersBetweenReleases == 0)
            release_threads(program, program);
        return;
    }
    quick_answers_ -= std::min(quick_answers_, kSlowAnswerPenalty);
    if (quick_answers_ > 0 || !is_shared()) return;
    release_threads(program);
    core_ = -1;
}

}  // namespace cardlab
