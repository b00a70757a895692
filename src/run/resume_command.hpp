#pragma once

#include <string>
#include <vector>

namespace cardlab::run {

// The shell command that resumes a run: adds --resume, and drops the flags that conflict with it.
std::string command_to_resume(const std::vector<std::string>& words);

}  // namespace cardlab::run
