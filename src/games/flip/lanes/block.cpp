#include "games/flip/lanes/block.hpp"

#include <algorithm>
#include <span>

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
    recalls_only_store_ =
        std::ranges::count(store_of_player_, 1) == players_ && recall_chances_.all_certain();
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
    recalled_[0] = {0, 0};
    rows_.count = 0;
    rows_.groups = 1;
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
    // The last player took the pairs that the others did not, which saves counting them in a turn.
    outcomes_.matches[players_ - 1] = block_of([&](std::size_t part) {
        Bytes taken = pairs_ - outcomes_.pairs_left[part];
        for (unsigned player = 0; player + 1 < players_; ++player)
            taken -= outcomes_.matches[player][part];
        return taken;
    });
}

void Block::end_turn(std::size_t part, Mask matched) {
    Bytes& pairs_left = outcomes_.pairs_left[part];
    turns_in_epoch_[part] = plus_one(pairs_left > 0, turns_in_epoch_[part]);
    pairs_left = minus_one(matched, pairs_left);

    const Bytes mover = mover_[part];
    const std::size_t last = players_ - 1;
    Bytes next = follower_[last][part];
    for (std::size_t player = 0; player < last; ++player) {
        Bytes& matches = outcomes_.matches[player][part];
        matches = plus_one(matched & (mover == player), matches);
        next = select(mover == player, follower_[player][part], next);
    }
    mover_[part] = extra_turn_ ? select(matched, mover, next) : next;
}

// Counts replace the rows and stores when every player recalls everything, or none recalls
// anything. The random draws are the same as in play_epoch_by_rows, so the games are the same.
[[gnu::flatten]] void Block::play_epoch_by_counts(unsigned turns) {
    static_assert(2 * kMaxPairs <= kEpochTurns, "perfect players must finish in the first epoch");
    const Bytes kept_after_miss = all_perfect_ ? 2 : 0;
    BlockBytes known = 0;  // the labels of which a card is recalled
    // A pair that everybody knows is taken at once, so there is never a second. The mover then has
    // one choice, which draws as a known label and so as a match.
    std::array<Mask, lanes::kParts> has_pair;
    has_pair.fill(Mask(false));
    const auto choices = [&](std::size_t part) {
        return select(has_pair[part], 1, unrecalled_cards(outcomes_.pairs_left[part], known[part]));
    };
    play_epoch(turns, [&](unsigned /*clock*/) {
        const Draws draws(block_of(choices), rng_);
        for_each_part([&](std::size_t part) {
            const Mask playing = outcomes_.pairs_left[part] > 0;
            const Mask matched = draws.match(part, known[part]);
            const Mask missed = without(playing, matched);
            const Mask takes_known = draws.first(part) < known[part];
            has_pair[part] = without(missed, draws.second_is_unknown(part, known[part]));
            known[part] = minus_one(has_pair[part] | takes_known, known[part]) +
                          when(missed, kept_after_miss);
            end_turn(part, playing & matched);
        });
    });
}

[[gnu::flatten]] void Block::play_epoch_by_rows(unsigned turns, const TurnWatcher& watcher) {
    play_epoch(turns, [&](unsigned clock) {
        const CardSet& recalled = recall();
        const TurnedCards flip = GreedyChoice(recalled, rows_, outcomes_.pairs_left).choose(rng_);
        if (watcher)
            watcher({flip, mover_, recalled, rows_, outcomes_.pairs_left, outcomes_.seating});
        const TurnedCards turned_back = flip.turned_back();
        for (MemoryStore& store : stores_)
            store.watch(flip, turned_back, rows_.groups, clock, rng_);
        for_each_part([&](std::size_t part) { end_turn(part, flip.matched(part)); });
        for (MemoryStore& store : stores_) store.end_turn(rows_.groups, clock);
        if (!stores_.empty()) gather_stores();
        fit_groups_to_rows();
    });
}

// What the mover recalls in this turn, out of what its store holds.
const CardSet& Block::recall() {
    if (recalls_only_store_) return stores_[0].held();
    for (unsigned group = 0; group < rows_.groups && !recall_chances_.all_certain(); ++group) {
        for (BlockBytes& side : recalled_[group]) rng_.thin(side, recall_chances_, mover_);
    }
    return recalled_;
}

// Gathers the rows that any store holds, and the cards in the store of the next mover.
void Block::gather_stores() {
    const BlockBytes movers_store =
        block_of([&](std::size_t part) { return look_up(store_of_player_, mover_[part]); });
    const std::span stores(stores_);
    const bool recalls_only_store = recalls_only_store_;
    BlockBytes total = 0;
    for_each_group(rows_.groups, [&](std::size_t group, Bytes /*first_card*/) {
        BlockBytes held = 0;
        std::array<BlockBytes, 2> movers = {0, 0};
        const auto gather = [&](std::size_t store) {
            const auto& sides = stores[store].held()[group];
            for_each_part([&](std::size_t part) {
                const Mask is_movers = movers_store[part] == store + 1;
                held[part] |= sides[0][part] | sides[1][part];
                movers[0][part] |= when(is_movers, sides[0][part]);
                movers[1][part] |= when(is_movers, sides[1][part]);
            });
        };
        gather(0);
        if (!recalls_only_store) {
            for (std::size_t store = 1; store < stores.size(); ++store) gather(store);
            recalled_[group][0] = movers[0];
            recalled_[group][1] = movers[1];
        }
        rows_.held[group] = held;
        for_each_part([&](std::size_t part) { total[part] += count(held[part]); });
    });
    rows_.count = total;
}

// Uses as few groups as possible, because fewer groups make a turn faster.
void Block::fit_groups_to_rows() {
    const unsigned groups = rows_.groups;
    const BlockBytes& total = rows_.count;
    const auto needs_more = [&](std::size_t part) {
        return total[part] > kRowsPerGroup * groups - 2;
    };
    const auto needs_last = [&](std::size_t part) {
        return (total[part] > kRowsPerGroup * (groups - 1) - 2) |
               (rows_.held[groups - 1][part] != 0);
    };
    if (kRowsPerGroup * groups < pairs_ && lanes::any_in_block(needs_more)) {
        recalled_[groups] = {0, 0};
        ++rows_.groups;
    } else if (groups > 1 && !lanes::any_in_block(needs_last)) {
        --rows_.groups;
    }
}

}  // namespace cardlab::flip::in_lanes
