#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/ranges.hpp"
#include "games/uno/lanes/dealer.hpp"
#include "games/uno/lanes/event_recorder.hpp"
#include "games/uno/lanes/held_points.hpp"
#include "games/uno/measures.hpp"

namespace cardlab::uno::in_lanes {

// A game so far, over all its rounds. The record is small so that a batch's records stay in cache.
struct GameRecord {
    games::Seating seating{};
    std::uint16_t winners = 0;
    std::uint32_t points = 0;  // won in the last round
    std::uint32_t turns = 0;
    std::uint32_t plays = 0;
    std::uint64_t cards_drawn = 0;
};

// What a match to a target needs besides.
struct MatchRecord {
    games::BySeat scores{};
    std::uint32_t rounds = 0;  // rounds finished
};

// Plays a range of games, and gives a lane the next round soon after it has finished one. Games
// finish out of order, and none depends on its lane or on the others.
class Batch {
public:
    explicit Batch(const games::Setup& setup);

    void play(Range games, bool with_events);

    // The games of the last call of `play`, in index order.
    std::span<const GameRecord> records() const { return records_; }
    games::BySeat scores_of(std::size_t game) const;
    std::uint32_t rounds_begun_in(std::size_t game) const;
    // Empty without --measures.
    std::span<const SeatCounts> counts() const { return counts_; }
    // Empty unless `play` was called `with_events`.
    std::span<const std::vector<Event>> events() const { return events_; }

    // A hook through which tests observe each step.
    std::function<void(const WatchedStep&)> on_step;

private:
    // Starts rounds in the `idle` lanes, and returns the lanes that got one.
    std::uint64_t start_rounds(std::uint64_t idle);
    void start_round(std::size_t lane, std::size_t dealt_lane);
    // Returns false if no round is left to deal.
    bool deal();
    std::uint32_t round_of(std::size_t game) const {
        return target_ == 0 ? 0 : matches_[game].rounds;
    }
    unsigned turns_of_next_epoch(std::uint32_t turns_played) const;
    // Returns whether the lane's round is over.
    bool handle_stopped_lane(std::size_t lane, const HeldPoints& points);
    void end_round(std::size_t lane, unsigned points);
    void count_move(const WatchedStep& step);

    Table table_{};
    const games::Config& config_;
    const Deck& deck_;
    unsigned seats_ = config_.seats();
    unsigned target_;
    bool wants_measures_ = config_.wants_measures();
    Memories memories_;
    Stepper stepper_;
    Dealer dealer_;
    std::optional<EventRecorder> recorder_;

    std::uint64_t first_game_ = 0;
    // Game numbers below are relative to `first_game_`.
    std::size_t next_game_ = 0;
    std::vector<std::size_t> matches_to_deal_;  // matches waiting for their next round
    std::array<std::size_t, kLanes> game_in_{};

    // The dealer's lanes, of which those from `next_dealt_` to `dealt_` are still to be played.
    std::size_t next_dealt_ = 0;
    std::size_t dealt_ = 0;
    std::array<std::size_t, kLanes> game_dealt_in_{};

    std::vector<GameRecord> records_;
    std::vector<MatchRecord> matches_;  // empty without a target
    std::vector<SeatCounts> counts_;
    std::vector<std::vector<Event>> events_;
};

}  // namespace cardlab::uno::in_lanes
