#pragma once

namespace cardlab::cli {

// From now on SIGINT and SIGTERM ask the run to stop, instead of ending the process.
void catch_interrupts();

// The signal that asked, or 0.
int interrupting_signal();

}  // namespace cardlab::cli
