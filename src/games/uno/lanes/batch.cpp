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
      memories_(consulted_memories(setup), remembered_by_players(config_)),
      stepper_(setup, table_, memories_),
      dealer_(config_, stepper_.uses_play_rng(), memories_.fade()) {
    table_.stopped = Mask(true);
}

void Batch::play(Range games, bool with_events) {
    first_game_ = games.begin;
    records_.assign(games.size(), {});
    matches_.assign(target_ > 0 ? games.size() : 0, {});
    counts_.assign(wants_measures_ ? games.size() : 0, {});
    events_.assign(with_events ? games.size() : 0, {});
    StepWatcher watcher;
    if (with_events && !recorder_) recorder_.emplace(deck_, seats_);
    if (with_events)
        watcher.on_effects = [&](const WatchedEffects& effects) { recorder_->watch(effects); };
    if (with_events || wants_measures_ || on_step) {
        watcher.on_move = [&](const WatchedStep& step) {
            if (with_events) recorder_->watch(step);
            if (wants_measures_) count_move(step);
            if (on_step) on_step(step);
        };
    }

    next_game_ = 0;
    std::uint64_t busy = 0;
    while ((busy |= start_rounds(lanes_of(Mask(true)) & ~busy)) != 0) {
        const std::uint64_t stopped = stepper_.run(busy, watcher);
        const HeldPoints points(table_, seats_);
        lanes::for_each_lane(stopped, [&](std::size_t lane) {
            if (handle_stopped_lane(lane, points)) busy ^= bit_of(static_cast<unsigned>(lane));
        });
    }
}

// The dealer hands out from sixteen of its lanes at a time.
[[gnu::flatten, gnu::noinline]] std::uint64_t Batch::start_rounds(std::uint64_t idle) {
    std::uint64_t waiting = idle;
    while (waiting != 0 && (next_dealt_ < dealt_ || deal())) {
        const std::size_t first = next_dealt_ / 16 * 16;
        const std::size_t end = std::min(first + 16, dealt_);
        Bytes offsets = -1;
        for (; waiting != 0 && next_dealt_ < end; waiting &= waiting - 1) {
            offsets[lowest_bit(waiting)] = static_cast<std::uint8_t>(next_dealt_ - first);
            start_round(lowest_bit(waiting), next_dealt_++);
        }
        dealer_.hand_out(first, offsets, memories_.wanted(), table_);
        if (memories_.fade()) memories_.sight_first_cards(table_, offsets > -1);
    }
    return idle ^ waiting;
}

void Batch::start_round(std::size_t lane, std::size_t dealt_lane) {
    const std::size_t game = game_in_[lane] = game_dealt_in_[dealt_lane];
    dealer_.hand_out_generators(dealt_lane, table_, lane);
    if (memories_.need_chance()) {
        Rng& stream = memories_.stream(lane);
        stream.restart(config_.playing_seed(), games::deal_of(config_, first_game_ + game),
                       Stream::kLaneMemory);
        if (const std::uint32_t round = round_of(game); round > 0)
            stream.restart(stream.next(), round, Stream::kLaneMemory);
    }
    if (!events_.empty())
        recorder_->round_starts(dealer_.dealt(), dealt_lane, lane, round_of(game) % seats_,
                                dealer_.put_back_in(dealt_lane), events_[game]);
}

[[gnu::flatten, gnu::noinline]] bool Batch::deal() {
    std::size_t dealt = 0;
    const auto prepare = [&](std::size_t game, std::uint32_t turns_played) {
        dealer_.prepare(dealt, first_game_ + game, round_of(game),
                        turns_of_next_epoch(turns_played));
        game_dealt_in_[dealt++] = game;
    };
    for (; dealt < kLanes && !matches_to_deal_.empty(); matches_to_deal_.pop_back())
        prepare(matches_to_deal_.back(), records_[matches_to_deal_.back()].turns);
    while (dealt < kLanes && next_game_ < records_.size()) prepare(next_game_++, 0);
    if (dealt > 0) dealer_.deal();
    next_dealt_ = 0;
    dealt_ = dealt;
    return dealt > 0;
}

unsigned Batch::turns_of_next_epoch(std::uint32_t turns_played) const {
    return std::min(static_cast<std::uint32_t>(config_.max_turns) - turns_played,
                    Memories::kEpochTurns);
}

// A lane stops when its round is over, and before a turn that its epoch has no room for.
[[gnu::flatten]] bool Batch::handle_stopped_lane(std::size_t lane, const HeldPoints& points) {
    GameRecord& record = records_[game_in_[lane]];
    const unsigned turns = table_.turns_in_epoch(lane);
    const unsigned plays = turns - table_.passes[lane];
    record.turns += turns;
    record.plays += plays;
    record.cards_drawn += plays;
    if (table_.someone_out[lane] != 0 || std::cmp_equal(record.turns, config_.max_turns)) {
        end_round(lane, points.in(lane));
        return true;
    }
    memories_.end_epoch(table_, lane);
    table_.start_epoch(lane, turns_of_next_epoch(record.turns));
    return false;
}

void Batch::end_round(std::size_t lane, unsigned points) {
    const std::size_t game = game_in_[lane];
    GameRecord& record = records_[game];
    unsigned winner = 0;
    // Every card that was played or is still held had been dealt or drawn.
    std::uint64_t cards_drawn = record.cards_drawn - dealer_.cards_dealt();
    for (unsigned slot = 0, seats = seats_; slot < seats; ++slot) {
        const unsigned size = table_.slots.size[slot][lane];
        const unsigned seat = table_.slots.seat(slot, lane);
        record.seating[seat] = table_.slots.player(slot, lane);
        cards_drawn += size;
        winner += size == 0 ? seat : 0;
        if (wants_measures_) counts_[game][kMeasures.per_player("cards_left")][seat] += size;
    }
    record.cards_drawn = cards_drawn;
    if (table_.someone_out[lane] == 0) {
        if (!events_.empty()) recorder_->record_cut_off(table_, lane);
        return;
    }
    if (!events_.empty()) recorder_->goes_out(lane, winner, points);
    record.points = points;
    if (target_ > 0) {
        MatchRecord& match = matches_[game];
        match.scores[winner] += points;
        ++match.rounds;
        if (match.scores[winner] < target_) return matches_to_deal_.push_back(game);
    }
    record.winners = static_cast<std::uint16_t>(1U << winner);
}

games::BySeat Batch::scores_of(std::size_t game) const {
    if (target_ > 0) return matches_[game].scores;
    const GameRecord& record = records_[game];
    games::BySeat scores{};
    if (record.winners != 0) scores[lowest_bit(record.winners)] = record.points;
    return scores;
}

std::uint32_t Batch::rounds_begun_in(std::size_t game) const {
    return target_ > 0 ? matches_[game].rounds + (records_[game].winners == 0 ? 1 : 0) : 1;
}

void Batch::count_move(const WatchedStep& step) {
    const auto count_in = [&](Mask where, std::size_t measure) {
        lanes::for_each_lane(lanes_of(where), [&](std::size_t lane) {
            ++counts_[game_in_[lane]][measure][table_.slots.seat(0, lane)];
        });
    };
    count_in(step.move.plays, kMeasures.per_player("plays"));
    count_in(step.move.draws, kMeasures.per_player("cards_drawn"));
    count_in(step.move.draws & step.move.pays, kMeasures.per_player("penalty_cards"));
}

}  // namespace cardlab::uno::in_lanes
