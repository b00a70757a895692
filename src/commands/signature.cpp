#include "run/signature.hpp"

#include "commands/command.hpp"

namespace cardlab::commands {
namespace {

int run_signature(const Call& call) {
    terminal::print(
        run::signature(run::threads_of(call.request), call.request.small_count("stream")) + "\n");
    return terminal::kDone;
}

}  // namespace

Command signature_command() {
    return {
        .name = "signature",
        .summary = "Print a hash that is the same for all builds that play the same games",
        .examples = {"signature"},
        .request = takes(plan::shared_settings("stream threads quiet")),
        .run = run_signature,
    };
}

}  // namespace cardlab::commands
