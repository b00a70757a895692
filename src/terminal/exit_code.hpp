#pragma once

#include <cstdint>

#include "terminal/signals.hpp"

namespace cardlab::terminal {

// The number of the signal is added to kInterrupted.
enum ExitCode : std::uint8_t {
    kDone = 0,
    kFailed = 1,
    kBadInput = 2,
    kBiasFound = 3,
    kInterrupted = 128
};

inline int done_or_interrupted() {
    return interrupting_signal() != 0 ? kInterrupted + interrupting_signal() : kDone;
}

}  // namespace cardlab::terminal
