#include "commands/command.hpp"

namespace cardlab::commands {

Command shuffle_command() {
    return {
        .name = "shuffle",
        .summary = "Test one of the built-in shuffles for bias",
        .examples = {"shuffle -a probe:passes=3 -a fisher-yates --cards 98 --shuffles 1e6",
                     "shuffle -a 'riffle:passes={k}' --sweep k=4:16:2 --deck poker52 -n 1e5"},
        .request = takes(plan::shuffle_settings(), plan::kShuffle),
        .runs_on_every_rank = true,
        .run =
            [](const Call& call) {
                return run::carry_out({call.request, {call.request}}, call.context);
            },
    };
}

}  // namespace cardlab::commands
