#include "games/uno/lanes/batch.hpp"

#include <algorithm>
#include <utility>

#include "games/begin_game.hpp"
#include "games/uno/engine.hpp"
#include "games/uno/rule_presets.hpp"
#include "kernel/bits.hpp"

namespace cardlab::uno::in_lanes {

Batch::Batch(const games::Setup& setup)
    : config_(setup.config),
      deck_(*setup.deck),
      target_(rules_from(config_.rules).target),
      dealer_(config_),
      memories_(consulted_memories(setup)),
      stepper_(setup, table_, memories_) {
    table_.stopped = Mask(true);
}

void Batch::play(Range games, bool with_events) {
    first_game_ = games.begin;
    records_.assign(games.size(), {});
    counts_.assign(wants_details_ ? games.size() : 0, {});
    events_.assign(with_events ? games.size() : 0, {});
    StepWatcher watcher;
    if (with_events && !chronicle_) chronicle_.emplace(deck_, seats_);
    if (with_events)
        watcher.on_effects = [&](const WatchedEffects& effects) { chronicle_->watch(effects); };
    if (with_events || wants_details_ || on_step) {
        watcher.on_move = [&](const WatchedStep& step) {
            if (with_events) chronicle_->watch(step);
            if (wants_details_) count_move(step);
            if (on_step) on_step(step);
        };
    }

    next_game_ = 0;
    std::uint64_t busy = 0;
    for (unsigned lane = 0; lane < kLanes && start_round(lane); ++lane) busy |= bit_of(lane);
    while (busy != 0) {
        lanes::for_each_lane(stepper_.run(busy, watcher), [&](std::size_t lane) {
            if (attend_to(lane) && !start_round(lane)) busy ^= bit_of(static_cast<unsigned>(lane));
        });
    }
}

[[gnu::flatten]] bool Batch::start_round(std::size_t lane) {
    if (next_dealt_ == dealt_) [[unlikely]] {
        deal();
        if (dealt_ == 0) return false;
    }
    const std::size_t dealt_lane = next_dealt_++;
    const std::size_t game = game_in_[lane] = game_dealt_in_[dealt_lane];
    dealer_.hand_out(dealt_lane, table_, lane);
    start_epoch(lane);
    memories_.start_round(table_, lane, stream_dealt_in_[dealt_lane]);
    if (!events_.empty())
        chronicle_->round_starts(table_, lane, records_[game].rounds % seats_,
                                 dealer_.put_back_in(dealt_lane), events_[game]);
    return true;
}

[[gnu::flatten, gnu::noinline]] void Batch::deal() {
    next_dealt_ = dealt_ = 0;
    for (; dealt_ < kLanes && !matches_to_deal_.empty(); matches_to_deal_.pop_back())
        prepare_round(dealt_++, matches_to_deal_.back());
    while (dealt_ < kLanes && next_game_ < records_.size()) prepare_round(dealt_++, next_game_++);
    if (dealt_ > 0) dealer_.deal();
}

// Each round has a stream of its own, so that duplicate games are dealt alike in all of them.
void Batch::prepare_round(std::size_t dealt_lane, std::size_t game) {
    game_dealt_in_[dealt_lane] = game;
    GameRecord& record = records_[game];
    const std::uint64_t index = first_game_ + game;
    Rng& rng = stream_dealt_in_[dealt_lane];
    if (record.rounds == 0) {
        rng.restart(config_.playing_seed(), games::deal_of(config_, index), Stream::kLaneGame);
        record.seating = games::draw_seating(config_, index, rng);
        return dealer_.seat_players(dealt_lane, record.seating, 0, rng);
    }
    rng.restart(config_.playing_seed(), games::deal_of(config_, index), Stream::kLaneRounds);
    rng.restart(rng.next(), record.rounds, Stream::kLaneRounds);
    dealer_.seat_players(dealt_lane, record.seating, record.rounds % seats_, rng);
}

void Batch::start_epoch(std::size_t lane) {
    const std::uint32_t turns_left =
        static_cast<std::uint32_t>(config_.max_turns) - records_[game_in_[lane]].turns;
    table_.clock[lane] = static_cast<std::uint8_t>(kClockStart);
    table_.last_turn[lane] =
        static_cast<std::uint8_t>(kClockStart + std::min(turns_left, Memories::kEpochTurns));
    table_.passes[lane] = 0;
    table_.stopped.set(lane, false);
}

// A lane stops when its round is over, and before a turn that its epoch has no room for.
[[gnu::flatten]] bool Batch::attend_to(std::size_t lane) {
    GameRecord& record = records_[game_in_[lane]];
    const unsigned turns = table_.turns_in_epoch(lane);
    const unsigned plays = turns - table_.passes[lane];
    record.turns += turns;
    record.plays += plays;
    record.cards_drawn += plays;
    if (table_.someone_out[lane] != 0 || std::cmp_equal(record.turns, config_.max_turns)) {
        end_round(lane);
        return true;
    }
    memories_.end_epoch(table_, lane);
    start_epoch(lane);
    return false;
}

void Batch::end_round(std::size_t lane) {
    const std::size_t game = game_in_[lane];
    GameRecord& record = records_[game];
    unsigned winner = 0;
    // Every card that was played or is still held had been dealt or drawn.
    record.cards_drawn -= dealer_.cards_dealt();
    for (unsigned slot = 0; slot < seats_; ++slot) {
        const unsigned size = table_.slots.size[slot][lane];
        const unsigned seat = table_.slots.seat(slot, lane);
        record.cards_drawn += size;
        winner += size == 0 ? seat : 0;
        if (wants_details_) counts_[game][kMeasures.on_request("cards_left")][seat] += size;
    }
    if (table_.someone_out[lane] == 0) {
        if (!events_.empty()) chronicle_->is_cut_off(table_, lane);
        return;
    }
    const unsigned points = points_in_hands(lane);
    if (!events_.empty()) chronicle_->goes_out(lane, winner, points);
    record.scores[winner] += points;
    ++record.rounds;
    if (record.scores[winner] < target_) {
        matches_to_deal_.push_back(game);
    } else {
        record.winners = static_cast<std::uint16_t>(1U << winner);
    }
}

void Batch::count_move(const WatchedStep& step) {
    const auto count_in = [&](Mask where, std::size_t measure) {
        lanes::for_each_lane(lanes_of(where), [&](std::size_t lane) {
            ++counts_[game_in_[lane]][measure][table_.slots.seat(0, lane)];
        });
    };
    count_in(step.move.plays, kMeasures.on_request("plays"));
    count_in(step.move.draws, kMeasures.on_request("cards_drawn"));
    count_in(step.move.draws & step.move.pays, kMeasures.on_request("penalty_cards"));
}

// A card is in a hand unless its place has every digit but the lowest.
unsigned Batch::points_in_hands(std::size_t lane) const {
    const auto with_digits = [&]<std::size_t kDigits>() {
        unsigned points = 0;
        for_each_plane([&](std::size_t plane) {
            unsigned laid_down = 0xff;
            for_each_below<kDigits - 1>(
                [&](std::size_t at) { laid_down &= table_.places[plane][at + 1][lane]; });
            points += face_of_card(8 * plane).points() * (8 - count_bits(laid_down));
        });
        return points;
    };
    return with_digits_for(seats_, with_digits);
}

}  // namespace cardlab::uno::in_lanes
