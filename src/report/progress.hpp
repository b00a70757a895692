#pragma once

#include <chrono>
#include <string>

#include "base/sink.hpp"
#include "exec/runner.hpp"

namespace cardlab::report {

// A bar with rate and time left on a terminal, and an occasional plain line elsewhere.
class ProgressMeter {
public:
    // `unit` is what is counted, such as "game". Work that was done before `start` is left out of
    // the rate.
    ProgressMeter(Sink sink, bool on_terminal, std::string unit, exec::Progress start);

    void update(exec::Progress progress);
    // Makes room for a message; the bar comes back with the next update.
    void clear();
    // Prints the count, the elapsed time and the rate.
    void finish(exec::Progress progress);

private:
    using Clock = std::chrono::steady_clock;

    double seconds() const {
        return std::chrono::duration<double>(Clock::now() - started_).count();
    }

    Sink sink_;
    bool on_terminal_;
    std::string unit_;
    std::uint64_t done_before_;
    Clock::time_point started_ = Clock::now();
    double next_update_;
    bool bar_shown_ = false;
};

// Shows which file is being saved, once saving has taken long enough for a user to notice.
class SavingMeter {
public:
    SavingMeter(Sink sink, bool on_terminal);
    SavingMeter(const SavingMeter&) = delete;
    SavingMeter& operator=(const SavingMeter&) = delete;
    ~SavingMeter();

    void update(std::string_view file, std::size_t bytes, std::string_view hint);

private:
    Sink sink_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::string shown_;
};

}  // namespace cardlab::report
