#include "games/program_host.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/audience.hpp"
#include "games/begin_game.hpp"
#include "games/game_type.hpp"
#include "games/transcript.hpp"
#include "io/json.hpp"
#include "memory/models/program.hpp"
#include "options/options_json.hpp"

namespace cardlab::games {

ProgramHost::ProgramHost(Setup setup) : setup_(std::move(setup)) {
    for (unsigned at = 0; at < setup_.players.size(); ++at) {
        Player& player = setup_.players[at];
        if (player.memory_program)
            player.memory.model = memory::AnyModel(memory::Program(
                start(*player.memory_program, at, true), setup_.type().about().kind_of_fact));
        if (player.strategy_program)
            player.conversation = start(*player.strategy_program, at, false);
        if (player.events() == true) {
            if (!setup_.audience)
                setup_.audience = std::make_shared<Audience>(setup_.config.players);
            setup_.audience->admit(at, player.conversation);
        }
    }
}

std::shared_ptr<programs::Conversation> ProgramHost::start(const programs::Program& program,
                                                           unsigned player, bool is_memory) {
    const Config& config = setup_.config;
    const std::string& name = config.players[player].name;
    const std::string who = fmt::format(
        "player \"{}\"{}", name,
        name == config.players[player].spec ? "" : fmt::format(" ({})", program.name()));
    auto conversation =
        std::make_shared<programs::Conversation>(program, who, setup_.program_timeout);
    std::string hello = fmt::format(
        R"("protocol":{},"role":"{}","game":"{}","players":{},"rules":{},"args":{})",
        programs::kProtocol, is_memory ? "memory" : "strategy", setup_.type().about().name,
        config.seats(), save_options(config.rules).dump(), Json(program.args()).dump());
    if (const std::optional<bool> events = setup_.players[player].events(); events && !is_memory)
        hello += fmt::format(R"(,"events":{})", *events);
    conversation->tell("hello", hello);
    guests_.push_back({conversation, player, is_memory});
    return conversation;
}

void ProgramHost::start_game(std::uint64_t index) {
    const Config& config = setup_.config;
    const Seating seating = seating_of(config, index);
    if (setup_.audience) setup_.audience->start_game(seating);

    // The programs' seeds come from a separate random stream, so they reveal nothing about the
    // deck. In duplicate deals they stay with the seats, as the cards do.
    Rng rng(config.playing_seed(), deal_of(config, index), Stream::kPrograms);
    std::array<std::array<std::uint64_t, 2>, kMaxSeats> seeds{};
    for (auto& of_seat : seeds) of_seat = {rng.next() >> 11, rng.next() >> 11};

    for (Guest& guest : guests_) {
        guest.seat =
            static_cast<unsigned>(std::ranges::find(seating, guest.player) - seating.begin());
        guest.conversation->begin_game(index);
        guest.conversation->tell("start", fmt::format(R"("seat":{},"seed":{})", guest.seat + 1,
                                                      seeds[guest.seat][guest.is_memory ? 1 : 0]));
    }
}

void ProgramHost::end_game(const Outcome& outcome) {
    if (setup_.audience) setup_.audience->tell(end_event(outcome, setup_.config.seats()));
    for (const Guest& guest : guests_) {
        const std::string members = fmt::format(
            R"("share":{},"score":{})", outcome.share_of(guest.seat), outcome.scores()[guest.seat]);
        if (guest.conversation->confirms_end()) {
            guest.conversation->ask("end", members);
        } else {
            guest.conversation->tell("end", members);
        }
    }
}

Engine start_engine(const Setup& setup, MoveLog* log) {
    const auto engine_for = [&](const Setup& table) {
        return log != nullptr ? table.type().logging_engine(table, *log)
                              : table.type().engine(table);
    };
    if (!setup.runs_programs()) return engine_for(setup);
    auto host = std::make_shared<ProgramHost>(setup);
    return [host, engine = engine_for(host->setup())](std::uint64_t index) {
        host->start_game(index);
        const Outcome outcome = engine(index);
        host->end_game(outcome);
        return outcome;
    };
}

}  // namespace cardlab::games
