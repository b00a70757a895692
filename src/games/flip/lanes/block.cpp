#include "games/flip/lanes/block.hpp"

#include <algorithm>

namespace cardlab::flip::in_lanes {

Block::Block(const games::Setup& setup)
    : config_(setup.config),
      pairs_(setup.deck->size() / 2),
      all_perfect_(std::ranges::all_of(setup.players, &memory::Profile::is_perfect,
                                       &games::Player::memory)) {
    stores_.reserve(players_);
    for (unsigned player = 0; player < players_; ++player) {
        const memory::Profile& memory = setup.players[player].memory;
        if (memory.is_blank()) continue;
        recall_chances_.set(player, memory.model.recall_chance.value_or(Chance(1)));
        const auto shared = std::ranges::find_if(
            stores_, [&](const MemoryStore& store) { return store.can_serve(memory, 2 * pairs_); });
        store_of_player_[player] = static_cast<std::uint8_t>(shared - stores_.begin() + 1);
        if (shared == stores_.end()) stores_.emplace_back(memory, 2 * pairs_);
    }
    one_store_for_all_ = std::ranges::count(store_of_player_, 1) == players_;
}

const BlockOutcomes& Block::play(std::uint64_t block, const TurnWatcher& watcher) {
    set_up(block);
    for (memory::Turn start = 0; true; start += kEpochTurns) {
        const auto turns_left = static_cast<unsigned>(config_.max_turns - start);
        if (!watcher && (all_perfect_ || stores_.empty())) {
            play_epoch_by_counts(std::min(turns_left, kEpochTurns));
        } else {
            play_epoch_by_rows(std::min(turns_left, kEpochTurns), watcher);
        }
        if (!any_playing() || turns_left <= kEpochTurns) return outcomes_;
        for (MemoryStore& store : stores_)
            store.end_epoch(rows_.groups, start, rng_.one_at_a_time());
    }
}

[[gnu::flatten]] void Block::set_up(std::uint64_t block) {
    rng_.restart(config_.playing_seed(), block, Stream::kBlockPlay);
    seat_players();
    std::fill_n(outcomes_.matches.begin(), players_, 0);
    outcomes_.pairs_left = pairs_;
    outcomes_.turns = {};
    for (MemoryStore& store : stores_) store.reset();
    rows_.held.fill(0);
    rows_.count = 0;
    rows_.groups = 1;
    known_labels_ = known_pairs_ = 0;
}

// Fisher-Yates from the inside out: each player takes a uniform seat among the first, and whoever
// sat there moves to the newest.
void Block::seat_players() {
    std::array<BlockBytes, kMaxPlayers>& seating = outcomes_.seating;
    for (unsigned player = 0; player < players_; ++player) {
        seating[player] = player;
        if (player == 0 || config_.seating == games::SeatingRule::kFixed) continue;
        const BlockBytes chosen = rng_.below(player + 1);
        for (unsigned seat = 0; seat < player; ++seat) {
            for_each_part([&](std::size_t part) {
                const Mask is_chosen = chosen[part] == seat;
                seating[player][part] =
                    select(is_chosen, seating[seat][part], seating[player][part]);
                seating[seat][part] = select(is_chosen, player, seating[seat][part]);
            });
        }
    }
    mover_ = seating[0];
    for (unsigned player = 0; player < players_; ++player) {
        follower_[player] = block_of([&](std::size_t part) {
            Bytes follower = seating[0][part];
            for (unsigned seat = 1; seat < players_; ++seat)
                follower = select(seating[seat - 1][part] == player, seating[seat][part], follower);
            return follower;
        });
    }
}

bool Block::any_playing() const {
    return lanes::any_in_block([&](std::size_t part) { return outcomes_.pairs_left[part] > 0; });
}

void Block::play_epoch(unsigned turns, auto take_turn) {
    turns_in_epoch_ = 0;
    for (unsigned clock = 0; clock < turns && any_playing(); ++clock) take_turn(clock);
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane)
        outcomes_.turns[lane] += turns_in_epoch_.lane(lane);
}

void Block::end_turn(std::size_t part, Mask matched) {
    Bytes& pairs_left = outcomes_.pairs_left[part];
    turns_in_epoch_[part] = plus_one(pairs_left > 0, turns_in_epoch_[part]);
    pairs_left = minus_one(matched, pairs_left);

    const Bytes mover = mover_[part];
    Bytes next = mover;
    Bytes number = 0;
    for (std::size_t player = 0, players = players_; player < players; ++player, number += 1) {
        Bytes& matches = outcomes_.matches[player][part];
        matches = plus_one(matched & (mover == number), matches);
        next = select(mover == number, follower_[player][part], next);
    }
    mover_[part] = extra_turn_ ? select(matched, mover, next) : next;
}

// The random draws are the same as in play_epoch_by_rows, so the games are the same.
[[gnu::flatten]] void Block::play_epoch_by_counts(unsigned turns) {
    const Bytes kept_after_miss = all_perfect_ ? 2 : 0;
    // A pair that everybody knows is taken at once, so there is never a second.
    const auto has_pair = [&](std::size_t part) { return known_pairs_[part] > 0; };
    const auto known = [&](std::size_t part) {
        return select(has_pair(part), 1, known_labels_[part]);
    };
    const auto choices = [&](std::size_t part) {
        return count_choices(outcomes_.pairs_left[part], known(part), has_pair(part));
    };
    play_epoch(turns, [&](unsigned /*clock*/) {
        const Draws draws(block_of(choices), rng_);
        for_each_part([&](std::size_t part) {
            const Mask playing = outcomes_.pairs_left[part] > 0;
            const Mask matched = draws.match(part, known(part));
            const Mask missed = without(playing, matched);
            const Mask finds_pair = missed & (draws.second(part) < known(part));
            const Mask takes_known = draws.first(part) < known(part);
            known_labels_[part] = minus_one(finds_pair | takes_known, known_labels_[part]) +
                                  when(missed, kept_after_miss);
            known_pairs_[part] = when(finds_pair, 1);
            end_turn(part, playing & matched);
        });
    });
}

[[gnu::flatten]] void Block::play_epoch_by_rows(unsigned turns, const TurnWatcher& watcher) {
    play_epoch(turns, [&](unsigned clock) {
        const CardSet& recalled = recall();
        const Flip flip = GreedyChoice(recalled, rows_, outcomes_.pairs_left).choose(rng_);
        if (watcher) watcher({flip, mover_, recalled, rows_, outcomes_});
        for (MemoryStore& store : stores_) store.watch(flip, rows_.groups, clock, rng_);
        for_each_part([&](std::size_t part) { end_turn(part, flip.matched(part)); });
        for (MemoryStore& store : stores_) store.end_turn(rows_.groups, clock);
        find_held_rows();
    });
}

const CardSet& Block::recall() {
    const bool recalls_all = recall_chances_.all_certain();
    if (one_store_for_all_ && recalls_all) return stores_[0].held();
    const BlockBytes movers_store =
        block_of([&](std::size_t part) { return look_up(store_of_player_, mover_[part]); });
    const unsigned groups = rows_.groups;
    Bytes number = 0;
    for (const MemoryStore& store : stores_) {
        number += 1;
        const auto blend = [&](auto others) {
            for (unsigned group = 0; group < groups; ++group) {
                for (std::size_t side = 0; side < 2; ++side) {
                    BlockBytes& recalled = recalled_[group][side];
                    for_each_part([&](std::size_t part) {
                        recalled[part] =
                            when(movers_store[part] == number, store.held()[group][side][part]) |
                            others(recalled[part]);
                    });
                }
            }
        };
        if (&store == stores_.data()) {
            blend([](Bytes /*stale*/) { return Bytes(0); });
        } else {
            blend(std::identity());
        }
    }
    for (unsigned group = 0; group < groups && !recalls_all; ++group) {
        for (BlockBytes& side : recalled_[group]) rng_.thin(side, recall_chances_, mover_);
    }
    return recalled_;
}

// Updates the rows held, and uses as few groups as possible, because fewer groups make a turn
// faster.
void Block::find_held_rows() {
    const unsigned groups = rows_.groups;
    BlockBytes total = 0;
    for (unsigned group = 0; group < groups; ++group) {
        BlockBytes held = 0;
        for (const MemoryStore& store : stores_) {
            const auto& sides = store.held()[group];
            for_each_part([&](std::size_t part) { held[part] |= sides[0][part] | sides[1][part]; });
        }
        rows_.held[group] = held;
        for_each_part([&](std::size_t part) { total[part] += count(held[part]); });
    }
    rows_.count = total;
    const auto needs_more = [&](std::size_t part) {
        return total[part] > kRowsPerGroup * groups - 2;
    };
    const auto needs_last = [&](std::size_t part) {
        return (total[part] > kRowsPerGroup * (groups - 1) - 2) |
               (rows_.held[groups - 1][part] != 0);
    };
    if (kRowsPerGroup * groups < pairs_ && lanes::any_in_block(needs_more)) {
        ++rows_.groups;
    } else if (groups > 1 && !lanes::any_in_block(needs_last)) {
        --rows_.groups;
    }
}

}  // namespace cardlab::flip::in_lanes
