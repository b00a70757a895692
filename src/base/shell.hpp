#pragma once

#include <string>
#include <vector>

namespace cardlab {

// The words, quoted for a shell.
std::string shell_command(const std::vector<std::string>& words);

}  // namespace cardlab
