#include "exec/tasks.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace cardlab::exec {

void run_tasks(std::size_t count, unsigned threads,
               const std::function<void(std::size_t, const games::Poll&)>& task,
               const std::function<bool(std::size_t done)>& keep_going) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> stopped = false;
    const games::Poll poll = [&] {
        if (stopped) throw TasksStopped();
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(threads, count)) {
        workers.push_back(std::async(std::launch::async, [&] {
            try {
                for (std::size_t at = 0; (at = next++) < count; ++done) task(at, poll);
            } catch (...) {
                next = count;  // the other threads start no further task
                throw;
            }
        }));
    }
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (!keep_going(done)) stopped = true;
        }
    }
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace cardlab::exec
