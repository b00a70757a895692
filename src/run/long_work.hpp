#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "plan/request.hpp"
#include "report/progress.hpp"

namespace cardlab::run {

// Provides threads, a progress bar and Ctrl-C handling to a command that does not run a Plan, such
// as `fit` or `train`. The request must take --threads and --quiet.
class LongWork {
public:
    // `unit` is what the bar counts.
    LongWork(const plan::Request& request, std::string unit);

    // Runs task(0) to task(count - 1) on all threads, and shows how many are done. A task must call
    // its poll often. Returns false if the user stopped the tasks.
    bool run_tasks(std::size_t count,
                   const std::function<void(std::size_t, const games::Poll&)>& task);

    // Runs the tasks of one short round to completion, without showing progress.
    void run_round(std::size_t count, const std::function<void(std::size_t)>& task) const;
    // Returns false once the user has asked to stop.
    bool show_progress(exec::Progress progress);
    // Erases the progress bar, so that other output can be printed.
    void clear_bar();

private:
    unsigned threads_;
    bool quiet_;
    std::string unit_;
    std::optional<report::ProgressMeter> meter_;
};

}  // namespace cardlab::run
