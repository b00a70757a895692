#pragma once

#include <algorithm>
#include <chrono>

namespace cardlab::run {

// Schedules a checkpoint every few seconds, but spends at most a twentieth of the time on saving.
class CheckpointTimer {
public:
    void run_if_due(auto save) {
        const Clock::time_point now = Clock::now();
        if (now < next_) return;
        save();
        next_ = now + std::max<Clock::duration>(kInterval, 20 * (Clock::now() - now));
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds kInterval{2};

    Clock::time_point next_ = Clock::now() + kInterval;
};

}  // namespace cardlab::run
