#pragma once

#include <optional>

#include "commands/command.hpp"

namespace cardlab::cli {

struct Invocation {
    const commands::Command& command;
    commands::Call call;
};

// Empty if the context's words asked for help or the version, which has then been printed.
std::optional<Invocation> parse_arguments(const run::Context& context);

}  // namespace cardlab::cli
