#include "commands/command.hpp"

namespace cardlab::commands {

Command game_command(const games::GameType& game) {
    return {
        .name = game.about().name,
        .summary = game.about().help.summary,
        .examples = game.about().help.examples,
        .request = [&game](const games::GameType*) { return plan::Request::for_game(game); },
        .runs_on_every_rank = true,
        .run =
            [](const Call& call) {
                return run::carry_out({call.request, {call.request}}, call.context);
            },
    };
}

}  // namespace cardlab::commands
