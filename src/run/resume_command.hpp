#pragma once

#include <string>
#include <vector>

namespace cardlab::run {

// The message after Ctrl-C. It repeats the command with --resume, and without the flags that
// conflict with that one.
std::string how_to_resume(const std::vector<std::string>& words);

}  // namespace cardlab::run
