#include "games/uno/lanes/engine.hpp"

#include <algorithm>

#include "games/uno/engine.hpp"
#include "games/uno/lanes/batch.hpp"
#include "games/uno/lanes/round_tally.hpp"
#include "games/uno/narration.hpp"
#include "games/uno/rule_presets.hpp"

namespace cardlab::uno {
namespace in_lanes {
namespace {

class Engine final : public games::LaneEngine {
public:
    explicit Engine(const games::Setup& setup) : setup_(setup), batch_(setup) {}

    // A batch should be long, since its last games leave lanes idle, but it cannot be interrupted.
    // Its size is therefore set in rounds, not games. With a log, writing takes far longer than
    // playing, so small batches cost little.
    unsigned batch_size(bool with_log) const override {
        constexpr unsigned kPointsPerRound = 30;  // or more
        const unsigned rounds_per_game = 1 + target_ / kPointsPerRound;
        const unsigned games =
            with_log ? 16 / rounds_per_game : std::max(16384 / rounds_per_game, 64U);
        const unsigned block = setup_.config.block_size();
        return std::max(games / block, 1U) * block;
    }

    void tally(Range games, games::Tally& tally) override {
        const games::Pace pace = setup_.config.pace();
        for_each_batch(games, false, [&](std::uint64_t /*first*/) {
            if (target_ == 0 && batch_.counts().empty())
                return tally_rounds(batch_.records(), pace, tally);
            for (std::size_t at = 0; at < batch_.records().size(); ++at)
                tally.record(outcome_at(at), pace);
        });
    }

    void play(Range games, games::MoveLog* log, const Finished& finished) override {
        const Watcher logger = log != nullptr ? move_logger(setup_, *log) : Watcher();
        for_each_batch(games, log != nullptr, [&](std::uint64_t first) {
            for (std::size_t at = 0; at < batch_.records().size(); ++at) {
                if (logger) {
                    log->begin_game(first + at, batch_.records()[at].seating);
                    for (const Event& event : batch_.events()[at]) logger(event);
                }
                finished(first + at, outcome_at(at));
            }
        });
    }

    games::Outcome narrate(const games::Transcript& transcript, std::uint64_t game) override {
        return watch(game, narrator(setup_, transcript));
    }

    games::Outcome watch(std::uint64_t game, const Watcher& watcher) {
        batch_.play({game, game + 1}, true);
        for (const Event& event : batch_.events()[0]) watcher(event);
        return outcome_at(0);
    }

private:
    // Calls action(the first game's index) once each batch has been played.
    void for_each_batch(Range games, bool with_events, auto action) {
        const std::uint64_t size = batch_size(with_events);
        for (std::uint64_t first = games.begin; first < games.end; first += size) {
            batch_.play({first, std::min(first + size, games.end)}, with_events);
            action(first);
        }
    }

    // There is no stalemate: with no card left to draw, somebody holds a wild and must play it.
    const games::Outcome& outcome_at(std::size_t at) {
        const GameRecord& record = batch_.records()[at];
        outcome_.seating = record.seating;
        outcome_.winners = record.winners;
        outcome_.ending =
            record.winners != 0 ? games::Ending::kPlayedOut : games::Ending::kUnfinished;
        outcome_.turns = record.turns;
        outcome_.per_game[kMeasures.per_game("plays")] = record.plays;
        outcome_.per_game[kMeasures.per_game("cards_drawn")] = record.cards_drawn;
        outcome_.per_game[kMeasures.per_game("rounds")] = batch_.rounds_begun_in(at);
        outcome_.scores() = batch_.scores_of(at);
        if (!batch_.counts().empty()) copy_counts(batch_.counts()[at], outcome_);
        return outcome_;
    }

    const games::Setup& setup_;
    Batch batch_;
    unsigned target_ = rules_from(setup_.config.rules).target;
    games::Outcome outcome_;
};

}  // namespace
}  // namespace in_lanes

bool plays_in_lanes(const games::Setup& setup) {
    const auto is_supported = [](const games::Player& player) {
        const games::PlayerConfig& config = player.config;
        const auto has_habit = [&](const char* habit) { return config.options.real(habit) > 0; };
        return (config.strategy == "smart" || config.strategy == "random" ||
                config.strategy == "color-first") &&
               !has_habit("miss_call") && !has_habit("bluff") && !has_habit("challenge");
    };
    const auto fits = [](const memory::Profile* memory) {
        return memory == nullptr ||
               (memory->fits_lanes() && memory->attention.certain() && memory->slots == 0);
    };
    return rules_from(setup.config.rules).must_play && setup.shuffler.fair() &&
           !setup.runs_programs() && std::ranges::all_of(setup.players, is_supported) &&
           std::ranges::all_of(consulted_memories(setup), fits) &&
           !in_lanes::deck_cards_of(*setup.deck).empty();
}

std::unique_ptr<games::LaneEngine> make_lane_engine(const games::Setup& setup) {
    return std::make_unique<in_lanes::Engine>(setup);
}

games::Outcome watch_in_lanes(const games::Setup& setup, std::uint64_t game,
                              const Watcher& watcher) {
    return std::make_unique<in_lanes::Engine>(setup)->watch(game, watcher);
}

}  // namespace cardlab::uno
