#pragma once

#include <chrono>

#include <sys/types.h>

namespace cardlab {

// A thread and the program that it queries never run at once. On two cores each question wakes both
// from sleep, which on a virtual machine can cost more than a quick answer does. So a program that
// answers quickly is pinned to whichever core the thread is on, and the thread yields to it. A slow
// program is left unpinned, since it may use several cores.
class SharedCore {
public:
    void before_question(pid_t program);
    void after_answer(pid_t program);

    bool is_shared() const { return core_ >= 0; }

private:
    std::chrono::steady_clock::time_point asked_;
    unsigned quick_answers_ = 0;
    unsigned shared_answers_ = 0;
    int core_ = -1;
};

}  // namespace cardlab
