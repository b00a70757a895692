#include "games/transcript.hpp"

#include <array>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/begin_game.hpp"
#include "games/game_type.hpp"
#include "games/program_host.hpp"

namespace cardlab::games {
namespace {

void write_start(const Transcript& transcript, const std::string& name, std::uint64_t seed) {
    const std::uint64_t index = transcript.options().game;
    std::string text = fmt::format("Game {} of {}, seed {}", index, name, seed);
    for (unsigned seat = 0; seat < transcript.players().size(); ++seat)
        text += fmt::format("\nSeat {}: {}", seat + 1, transcript.player(seat));
    transcript.write({{"event", "game"},
                      {"index", index},
                      {"seed", std::to_string(seed)},
                      {"players", transcript.players()}},
                     text);
}

void write_end(const Transcript& transcript, const Outcome& outcome) {
    std::vector<std::string> winners;
    std::vector<std::string> standings;
    const auto seats = static_cast<unsigned>(transcript.players().size());
    for (unsigned seat = 0; seat < seats; ++seat) {
        standings.push_back(fmt::format("{} {}", transcript.player(seat), outcome.scores()[seat]));
        if (outcome.share_of(seat) > 0) winners.push_back(transcript.player(seat));
    }
    const std::string verdict =
        winners.empty() ? "Cut off at --max-turns, so nobody wins"
                        : joined(winners, " and ") + (winners.size() == 1 ? " wins" : " draw");
    transcript.write(
        end_event(outcome, seats),
        fmt::format("\n{} after {}{}. Scores: {}.", verdict, counted(outcome.turns, "turn"),
                    outcome.ending == Ending::kStalemate ? " and a stalemate" : "",
                    joined(standings)));
}

void replay_in_lanes(LaneEngine& lanes, const Setup& setup, const std::string& name,
                     const ReplayOptions& options, const Sink& sink) {
    // A lane engine reveals the seating only by playing the game.
    Seating seating{};
    lanes.play({options.game, options.game + 1}, nullptr,
               [&](std::uint64_t /*index*/, const Outcome& outcome) { seating = outcome.seating; });
    const Transcript transcript(setup, seating, options, sink);
    write_start(transcript, name, setup.config.seed);
    write_end(transcript, lanes.narrate(transcript, options.game));
}

}  // namespace

Json end_event(const Outcome& outcome, unsigned seats) {
    constexpr std::array<const char*, 3> kEndings = {"finished", "stalemate", "unfinished"};
    std::vector<unsigned> winners;
    for (unsigned seat = 0; seat < seats; ++seat) {
        if (outcome.share_of(seat) > 0) winners.push_back(seat + 1);
    }
    return {{"event", "end"},
            {"ending", kEndings[static_cast<std::size_t>(outcome.ending)]},
            {"turns", outcome.turns},
            {"scores", std::vector(outcome.scores().begin(), outcome.scores().begin() + seats)},
            {"winners", winners}};
}

void replay(const Setup& setup, const std::string& name, const ReplayOptions& options,
            const Sink& sink) {
    if (const std::unique_ptr<LaneEngine> lanes = lane_engine_for(setup, options.stream))
        return replay_in_lanes(*lanes, setup, name, options, sink);
    ProgramHost host(setup);
    const Transcript transcript(setup, seating_of(setup.config, options.game), options, sink);
    write_start(transcript, name, setup.config.seed);
    host.start_game(options.game);
    const Outcome outcome = setup.type().narrate(host.setup(), transcript);
    host.end_game(outcome);
    write_end(transcript, outcome);
}

Transcript::Transcript(const Setup& setup, const Seating& seating, const ReplayOptions& options,
                       Sink sink)
    : deck_(*setup.deck),
      options_(options),
      sink_(std::move(sink)),
      labels_(options.notation ? in_notation(deck_.labels(), *options.notation) : deck_.labels()) {
    for (unsigned seat = 0; seat < setup.config.seats(); ++seat)
        players_.push_back(setup.config.players[seating[seat]].name);
}

std::vector<std::string> Transcript::cards(const std::vector<Card>& cards) const {
    std::vector<std::string> names;
    for (const Card card : cards) names.push_back(label(deck_.label_of(card)));
    return names;
}

void Transcript::write(const Json& event, const std::string& text) const {
    if (options_.json) {
        sink_(event.dump() + "\n");
    } else if (!text.empty()) {
        for (const std::string_view line : split(text, '\n')) sink_(printable(line) + "\n");
    }
}

}  // namespace cardlab::games
