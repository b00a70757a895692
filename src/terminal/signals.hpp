#pragma once

namespace cardlab::terminal {

// From now on Ctrl-C and the signals of logouts and schedulers ask the run to stop, instead of
// ending the process. With `breaks_reads` they also end a wait for input, which a silent pipe would
// keep up for ever.
void catch_interrupts(bool breaks_reads = false);

// If $CARDLAB_PARENT is the number of the parent process, its death sends SIGTERM. The Python
// package sets it, so that a killed notebook leaves no run behind.
void stop_with_parent_if_asked();

// The first signal that asked the run to stop, or 0.
int interrupting_signal();

// Whether a Ctrl-C has followed the first signal. A further one ends the process.
bool asked_to_hurry();

}  // namespace cardlab::terminal
