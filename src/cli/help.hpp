#pragma once

#include <string>

#include "commands/command.hpp"

namespace cardlab::cli {

// The text of `cardlab --help`.
std::string overview();
std::string help_for(const commands::Command& command, const plan::Request& request);

}  // namespace cardlab::cli
