#pragma once

namespace cardlab::terminal {

// Makes Ctrl-C and the signals from logouts and schedulers ask the run to stop, instead of ending
// the process. With `breaks_reads` they also interrupt a blocking read, which could otherwise wait
// forever on a silent pipe.
void catch_interrupts(bool breaks_reads = false);

// If $CARDLAB_PARENT holds the parent's process ID, this process gets SIGTERM when the parent dies.
// The Python package sets the variable, so that a killed notebook leaves no run behind.
void stop_with_parent_if_asked();

// The first signal that asked the run to stop, or 0.
int interrupting_signal();

// Whether a Ctrl-C has followed the first signal. A further one ends the process.
bool asked_to_hurry();

}  // namespace cardlab::terminal
