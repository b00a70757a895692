#pragma once

#include <string>
#include <vector>

namespace cardlab::run {

// The command as a shell takes it, with --resume and less the flags that cannot go with it.
std::string command_to_resume(const std::vector<std::string>& words);

// The words, quoted for a shell.
std::string shell_command(const std::vector<std::string>& words);

}  // namespace cardlab::run
