#include "games/flip/lanes/engine.hpp"

#include <algorithm>
#include <optional>

#include "games/flip/lanes/labeler.hpp"
#include "games/flip/lanes/scorer.hpp"
#include "games/flip/narration.hpp"

namespace cardlab::flip {
namespace in_lanes {
namespace {

// Calls action(block, its lanes that are in the range).
void for_each_block(Range games, auto action) {
    for (std::uint64_t next = games.begin; next < games.end;) {
        const std::uint64_t block = next / kBlockLanes;
        const std::uint64_t start = block * kBlockLanes;
        const std::uint64_t end = std::min(games.end, start + kBlockLanes);
        action(block, Range{next - start, end - start});
        next = end;
    }
}

class Engine final : public games::LaneEngine {
public:
    explicit Engine(const games::Setup& setup)
        : setup_(setup), block_(setup), scorer_(setup.config) {
        if (!setup.config.wants_measures()) return;
        std::vector<Card> labels;
        for (unsigned card = 0; card < setup.deck->size(); ++card)
            labels.push_back(static_cast<Card>(setup.deck->label_of(card)));
        counter_.emplace(labels, setup.config.seats());
    }

    unsigned batch_size(bool /*with_log*/) const override { return kBlockLanes; }

    void tally(Range games, games::Tally& tally) override {
        if (counter_) {
            play(games, nullptr, [&](std::uint64_t /*index*/, const games::Outcome& outcome) {
                tally.record(outcome);
            });
            return;
        }
        for_each_block(games, [&](std::uint64_t block, Range counted) {
            scorer_.add_to(tally, block_.play(block), counted);
        });
    }

    void play(Range games, games::MoveLog* log, const Finished& finished) override {
        const Watcher logger = log != nullptr ? move_logger(setup_, *log) : Watcher();
        play_games(games, static_cast<bool>(logger), false,
                   [&](std::uint64_t index, const games::Outcome& outcome) {
                       if (logger) {
                           log->begin_game(index, outcome.seating);
                           replay_events(index, outcome, logger);
                       }
                       finished(index, outcome);
                   });
    }

    games::Outcome narrate(const games::Transcript& transcript, std::uint64_t game) override {
        return watch(game, narrator(setup_, transcript));
    }

    games::Outcome watch(std::uint64_t game, const Watcher& watcher) {
        games::Outcome watched;
        play_games({game, game + 1}, true, true,
                   [&](std::uint64_t index, const games::Outcome& outcome) {
                       replay_events(index, watched = outcome, watcher);
                   });
        watched.recall_tests = nullptr;
        return watched;
    }

private:
    void play_games(Range games, bool needs_moves, bool needs_recall, const Finished& finished) {
        const bool labels = needs_moves || counter_;
        if (labels && !labeler_) labeler_ = std::make_unique<Labeler>(setup_);
        const TurnWatcher label = [&](const WatchedTurn& turn) { labeler_->watch(turn); };
        for_each_block(games, [&](std::uint64_t block, Range counted) {
            if (labels)
                labeler_->start(block, needs_recall ? std::optional(counted.begin) : std::nullopt);
            const BlockOutcomes& outcomes = block_.play(block, labels ? label : TurnWatcher());
            for (std::size_t lane = counted.begin; lane < counted.end; ++lane) {
                games::Outcome outcome = scorer_.outcome_of(outcomes, lane);
                if (counter_) counter_->count(labeler_->turns_of(lane, outcome.turns), outcome);
                finished(block * kBlockLanes + lane, outcome);
            }
        });
    }

    // Sends the watcher the events of a game in the block just labeled. The board is dealt only
    // now: the labels are uniform, so any board would have led to the same turns as often.
    void replay_events(std::uint64_t index, const games::Outcome& outcome, const Watcher& watcher) {
        Dealt dealt = {setup_.deck->unshuffled()};
        Rng rng(setup_.config.playing_seed(), index, Stream::kDeck);
        setup_.shuffler.shuffle(dealt.board, rng);
        std::vector<unsigned> place_of(dealt.board.size());
        for (unsigned place = 0; place < place_of.size(); ++place)
            place_of[dealt.board[place]] = place;
        watcher(dealt);

        const std::size_t lane = index % kBlockLanes;
        const std::vector<Bits<2>>& recalled = labeler_->recalled();
        memory::Turn turn = 0;
        for (const auto [first, second, seat] : labeler_->turns_of(lane, outcome.turns)) {
            std::vector<unsigned> places;
            if (!recalled.empty())
                recalled[turn].for_each([&](unsigned card) { places.push_back(place_of[card]); });
            std::ranges::sort(places);
            watcher(Moved{++turn, seat, std::move(places), place_of[first], place_of[second],
                          first / 2 == second / 2});
        }
    }

    const games::Setup& setup_;
    Block block_;
    Scorer scorer_;
    std::unique_ptr<Labeler> labeler_;
    std::optional<TurnCounter> counter_;  // only with --measures
};

}  // namespace
}  // namespace in_lanes

bool plays_in_lanes(const games::Setup& setup) {
    const auto fits = [](const games::Player& player) {
        return player.config.strategy == "greedy" && player.memory.fits_lanes() &&
               !player.runs_programs();
    };
    return setup.deck->is_all(2) && setup.deck->size() <= 2 * in_lanes::kMaxPairs &&
           setup.shuffler.fair() && setup.config.seating != games::SeatingRule::kRotate &&
           !has_slips(setup.config) && std::ranges::all_of(setup.players, fits);
}

std::unique_ptr<games::LaneEngine> make_lane_engine(const games::Setup& setup) {
    return std::make_unique<in_lanes::Engine>(setup);
}

games::Outcome watch_in_lanes(const games::Setup& setup, std::uint64_t game,
                              const Watcher& watcher) {
    return std::make_unique<in_lanes::Engine>(setup)->watch(game, watcher);
}

}  // namespace cardlab::flip
