#include <unistd.h>

#include "cli/commands.hpp"
#include "plan/log_job.hpp"
#include "report/progress.hpp"
#include "run/destination.hpp"
#include "terminal/console.hpp"
#include "terminal/signals.hpp"

namespace cardlab::cli {

int run_audit(const Invocation& call) {
    const plan::Request& request = call.request;
    if (call.operands.empty() && isatty(STDIN_FILENO) != 0) {
        throw InputError("audit needs a FILE, or - to read standard input");
    }
    threads_of(request);  // checked, though a log is read by one thread
    Destination destination(request);
    report::ProgressMeter meter(status_sink(request.on("quiet")), status_is_terminal(), "row", {});
    const auto go_on = [&](std::uint64_t rows) {
        meter.update({rows, 0});
        return interrupting_signal() == 0;
    };
    catch_interrupts(true);
    results::RunState run;
    try {
        run.results.push_back(
            plan::audit_log(call.operands.empty() ? std::vector<std::string>{"-"} : call.operands,
                            request, go_on, warn));
    } catch (const InputError&) {
        // The log is not at fault for having been cut short.
        if (interrupting_signal() == 0) throw;
        print_status("Interrupted before there were shuffles to test.\n");
        return kInterrupted + interrupting_signal();
    }
    meter.finish(exec::progress_of(run));
    return destination.deliver(results::summarize(run), shuffles_to_judge(request, run));
}

}  // namespace cardlab::cli
