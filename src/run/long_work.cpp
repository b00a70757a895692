#include "run/long_work.hpp"

#include "exec/tasks.hpp"
#include "run/batch.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::run {

LongWork::LongWork(const plan::Request& request, std::string unit)
    : threads_(threads_of(request)), quiet_(request.on("quiet")), unit_(std::move(unit)) {}

bool LongWork::run_tasks(std::size_t count,
                         const std::function<void(std::size_t, const games::Poll&)>& task) {
    show_progress({0, count});
    bool is_done = true;
    try {
        exec::run_tasks(count, threads_, task, [&](std::size_t done) {
            return show_progress({done, count});
        });
    } catch (const exec::TasksStopped&) {
        is_done = false;
    }
    clear_bar();
    return is_done;
}

void LongWork::run_round(std::size_t count, const std::function<void(std::size_t)>& task) const {
    exec::run_tasks(
        count, threads_, [&](std::size_t at, const games::Poll&) { task(at); },
        [](std::size_t) { return true; });
}

// Until the work begins, Ctrl-C simply ends the process.
bool LongWork::show_progress(exec::Progress progress) {
    if (!meter_) {
        meter_.emplace(terminal::status_sink(quiet_), terminal::status_is_terminal(), unit_,
                       progress);
        terminal::catch_interrupts();
    }
    meter_->update(progress);
    return terminal::interrupting_signal() == 0;
}

void LongWork::clear_bar() {
    if (meter_) meter_->clear();
}

}  // namespace cardlab::run
