#include "run/delivery.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/ranges.h>

#include "results/goal.hpp"
#include "terminal/console.hpp"
#include "terminal/exit_code.hpp"

namespace cardlab::run {

int deliver_run(Destination& destination, const results::RunState& run,
                std::span<const std::size_t> judged) {
    if (const std::vector<unsigned> streams = run.streams(); streams.size() > 1) {
        terminal::warn(
            fmt::format("these results mix random streams {}; they are as valid, but a fresh run "
                        "may give other games",
                        fmt::join(streams, " and ")));
    }
    const results::Summary summary = results::summarize(run);
    if (!destination.deliver(report::report_of(summary))) {
        terminal::print_status(
            "result.json is saved. \"cardlab merge\" makes the skipped CSV files from it.\n");
        return terminal::kInterrupted + SIGINT;
    }
    // A signal that arrived after all work was done does not change the exit code.
    if (terminal::interrupting_signal() != 0 && !results::is_done(run, run.shard))
        return terminal::done_or_interrupted();
    const auto fails = [&](std::size_t at) {
        return summary.results[at].audit()->verdict != bias::Verdict::kNoBiasFound;
    };
    // An incomplete merge fails --fail-on-bias, since the bias may be in the missing parts.
    const bool lacks_parts = !judged.empty() && !summary.complete && !run.shard.part;
    return lacks_parts || std::ranges::any_of(judged, fails) ? terminal::kBiasFound
                                                             : terminal::kDone;
}

std::vector<std::size_t> shuffles_to_judge(const plan::Request& request,
                                           const results::RunState& run) {
    std::vector<std::size_t> judged;
    for (std::size_t at = 0; at < run.results.size(); ++at) {
        if (request.on("fail_on_bias") && !run.results[at].is_game()) judged.push_back(at);
    }
    return judged;
}

}  // namespace cardlab::run
