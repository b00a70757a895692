#include "commands/command.hpp"
#include "commands/every_command.hpp"

namespace cardlab::commands {

std::span<const Command> all_commands() {
    static const std::vector<Command> kCommands = [] {
        std::vector<Command> all;
        for (const games::GameType* game : games::game_types()) all.push_back(game_command(*game));
        // clang-format off
        all.insert(all.end(), {
            fit_command(),
            train_command(),
            play_command(),
            shuffle_command(),
            audit_command(),
            run_command(),
            merge_command(),
            replay_command(),
            deal_command(),
            list_command(),
            signature_command(),
        });
        // clang-format on
        return all;
    }();
    return kCommands;
}

}  // namespace cardlab::commands
