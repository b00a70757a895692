#pragma once

#include <cstddef>
#include <functional>

#include "games/summary.hpp"

namespace cardlab::exec {

struct TasksStopped {};

// Runs task(0) to task(count - 1) on some threads. Ten times a second, `keep_going` is told how
// many are done. If it returns false, each task's poll throws, and run_tasks throws TasksStopped.
void run_tasks(std::size_t count, unsigned threads,
               const std::function<void(std::size_t, const games::Poll&)>& task,
               const std::function<bool(std::size_t done)>& keep_going);

}  // namespace cardlab::exec
