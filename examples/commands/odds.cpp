#include "commands/command.hpp"

namespace cardlab::commands {
namespace {

// Holding one card of a rank, the chance that an opponent was dealt any of the other three.
int print_odds(const Call& call) {
    const double hand = call.request.small_count("hand");
    double none = 1;
    for (const double placed : {0, 1, 2}) none *= (52 - 2 * hand - placed) / (52 - hand - placed);
    terminal::print(fmt::format("{:.4f}\n", 1 - none));
    return terminal::kDone;
}

}  // namespace

Command odds_command() {
    return {
        .name = "go-fish-odds",
        .summary = "Print the chance that a first question for a single card succeeds",
        .examples = {"go-fish-odds --hand 5"},
        .request = takes({{Key::count("hand", "7", 1, 13, "Cards dealt to each player"), "N"}}),
        .run = print_odds,
    };
}

}  // namespace cardlab::commands
