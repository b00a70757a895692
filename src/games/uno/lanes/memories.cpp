#include "games/uno/lanes/memories.hpp"

#include <algorithm>
#include <utility>

#include "games/uno/lanes/notes.hpp"

namespace cardlab::uno::in_lanes {
namespace {

constexpr unsigned kHandsInTwoWords = 3;

// A turn of an epoch by the clock, which shows 127 for any turn after the epoch.
std::uint8_t by_clock(int turn) {
    return static_cast<std::uint8_t>(std::min(turn + kClockStart, 127));
}

}  // namespace

Memories::Memories(const std::vector<const memory::Profile*>& profiles,
                   const std::vector<Remembered>& remembered)
    : players_(static_cast<unsigned>(profiles.size())) {
    fading_.reserve(players_);
    for (unsigned player = 0; player < players_; ++player) {
        const memory::Profile* const profile = profiles[player];
        if (profile == nullptr || profile->is_blank()) continue;
        wanted_ = true;
        any_ignores_facts_ = any_ignores_facts_ || !remembered[player].is_everything();
        remembers_discards_[player] = remembered[player].discards ? 0xff : 0;
        remembers_of_hands_[player] = remembered[player].bits_of_hand();
        if (profile->model.survival) {
            fading_.push_back(
                {.lifetimes = memory::ByteLifetimes(profile->model.survival), .player = player});
        } else if (profile->model.recall_chance) {
            by_chance_.push_back({player, *profile->model.recall_chance});
        } else {
            recalls_all_[player] = 0xff;
        }
    }
}

// An earlier round's lifetimes can stay, since a fact is not true again until it is sighted again.
[[gnu::flatten, gnu::noinline]] void Memories::sight_first_cards(Table& table, Mask where) {
    lanes::for_each_lane(lanes_of(where), [&](std::size_t lane) { epoch_start_[lane] = 0; });
    for (FadingMemory& memory : fading_) sight_one_fact(memory, table, table.top.number(), where);
}

[[gnu::flatten, gnu::noinline]] void Memories::sight_one_fact(FadingMemory& memory, Table& table,
                                                              const Bytes& facts,
                                                              const Mask& where) {
    const lanes::Fractions luck = table.memory_rng.next(where);
    start_lifetimes(memory, facts, where, table.clock, luck.byte(0), luck.byte(1));
}

[[gnu::flatten, gnu::noinline]] void Memories::sight_facts(Table& table, const Move& move) {
    const Bytes first_of_hand = lanes::shift_left<3>(table.slots.hand[0] + kPlanes);
    const Bytes lacked = unless(table.has_drawn.is_set(), lacked_color(table, move));
    const Mask lacks = lacked != 0;
    const Bytes lack = first_of_hand + lanes::shift_right<1>(lanes::place_of_lowest(lacked));
    const Bytes name = first_of_hand + Recalled::kNamedBit;
    // A step reveals up to three facts. Each loop over lanes ends in a misprediction, so the rarer
    // facts share loops.
    const Bytes of_hand = select(lacks, lack, name);
    const Bytes first = select(move.plays, move.card.number(), of_hand);
    const Mask shows_one = move.plays | lacks | move.names;
    const Mask shows_two = move.plays & (lacks | move.names);
    const Mask shows_three = lacks & move.names;
    for (FadingMemory& memory : fading_) {
        const lanes::Fractions luck = table.memory_rng.next(shows_one);
        start_lifetimes(memory, first, shows_one, table.clock, luck.byte(0), luck.byte(1));
        start_lifetimes(memory, of_hand, shows_two, table.clock, luck.byte(2), luck.byte(3));
        if (any(shows_three)) sight_one_fact(memory, table, name, shows_three);
    }
}

void Memories::start_lifetimes(FadingMemory& memory, Bytes facts, Mask where, Bytes clock,
                               Bytes column, Bytes height) {
    const Bytes lifetimes = memory.lifetimes.draw_roughly(column, height);
    const Bytes turns = clock - kClockStart;
    const Bytes last_turns = saturating_sum(turns, lifetimes) + kClockStart;
    lanes::for_each_lane(lanes_of(where), [&](std::size_t lane) {
        memory.last_turns[facts[lane]][lane] = last_turns[lane];
    });
    // Two rare cases: a lifetime that outlasts the epoch, and kUnsettled, which needs more random
    // bits.
    lanes::for_each_lane(
        lanes_of(where & (last_turns > kClockStart + kEpochTurns - 1)), [&](std::size_t lane) {
            sighted_at_[facts[lane]][lane] = turns[lane];
            if (lifetimes[lane] == memory::ByteLifetimes::kUnsettled)
                memory.last_turns[facts[lane]][lane] =
                    by_clock(turns[lane] + memory.lifetimes.settle(streams_[lane].next()));
        });
}

// The remainder of a lifetime has had no effect yet, so it may be redrawn, conditional on the
// fact's age.
[[gnu::noinline]] void Memories::end_epoch(const Table& table, std::size_t lane) {
    if (fading_.empty()) return;
    const memory::Turn start = epoch_start_[lane];
    const memory::Turn now = epoch_start_[lane] +=
        static_cast<memory::Turn>(table.turns_in_epoch(lane));
    sighted_in_.resize(kLanes);
    const auto renew = [&](unsigned fact) {
        const unsigned turn = std::exchange(sighted_at_[fact][lane], kInEarlierEpoch);
        if (turn != kInEarlierEpoch)
            sighted_in_[lane][fact] = start + static_cast<memory::Turn>(turn);
        for (FadingMemory& memory : fading_) {
            std::uint8_t& last = memory.last_turns[fact][lane];
            const bool is_held =
                static_cast<std::int8_t>(last) >= static_cast<std::int8_t>(table.clock[lane]);
            last = by_clock(
                is_held ? memory.lifetimes.draw_rest(now - sighted_in_[lane][fact], streams_[lane])
                        : 0);
        }
    };
    for (unsigned plane = 0; plane < kPlanes; ++plane) {
        const std::uint64_t discards = table.cards_at(kDiscards, digits_for(players_), plane, lane);
        for_each_bit({&discards, 1}, [&](unsigned place) { renew(8 * plane + place); });
    }
    const Slots& slots = table.slots;
    for (unsigned slot = 0; slot < players_; ++slot) {
        const unsigned first = 8 * (kPlanes + slots.hand[slot][lane]);
        for (unsigned color = 0; color < kColors; ++color) {
            if (slots.ruled_out[color][slot][lane] > 0) renew(first + color);
        }
        if (slots.named[slot][lane] != 0) renew(first + Recalled::kNamedBit);
    }
}

[[gnu::flatten, gnu::noinline]] void Memories::recall(const Table& table, Mask choosing, Bytes now,
                                                      Recalled& recalled) {
    const Bytes mover = table.slots.player(0);
    // The draws come first, because loading a vector stalls on lanes that were only just stored.
    const Mask by_chance = draw_recall(mover, choosing);
    const Bytes all = look_up(recalls_all_, mover);
    for (unsigned slot = 1; slot < players_; ++slot) recalled.of_hands[slot] = all;
    for_each_plane([&](std::size_t plane) { recalled.discards[plane] = all; });
    for (const FadingMemory& memory : fading_) recall_fading(table, memory, now, recalled);
    if (!by_chance_.empty()) recall_by_chance(by_chance, recalled);
    if (any_ignores_facts_) keep_remembered_kinds(mover, recalled);
}

// Facts fade independently in lanes, so ignoring a kind of fact is the same as never recalling it.
void Memories::keep_remembered_kinds(Bytes mover, Recalled& recalled) const {
    const Bytes of_discards = look_up(remembers_discards_, mover);
    const Bytes of_hands = look_up(remembers_of_hands_, mover);
    for_each_plane([&](std::size_t plane) {
        recalled.discards[plane] = recalled.discards[plane] & of_discards;
    });
    for (unsigned slot = 1; slot < players_; ++slot)
        recalled.of_hands[slot] = recalled.of_hands[slot] & of_hands;
}

void Memories::recall_fading(const Table& table, const FadingMemory& memory, Bytes now,
                             Recalled& recalled) const {
    const Mask is_mover = table.slots.player(0) == memory.player;
    const Bytes if_mover = all_bits(is_mover);
    const auto held_in = [&](std::size_t plane, unsigned facts) {
        const Bytes* const last_turns = &memory.last_turns[8 * plane];
        const auto has_faded = [&](unsigned bit) {
            return (facts >> bit & 1) != 0 ? now > last_turns[bit] : Mask(true);
        };
        return without(if_mover, lanes::set_where(has_faded));
    };
    recalled.discards[0] |= held_in(0, cards_in_plane(0));
    for (std::size_t plane = 1; plane < kPlanes; ++plane)
        recalled.discards[plane] |= held_in(plane, 0xff);
    Bytes number = 0;
    for (unsigned hand = 0, players = players_; hand < players; ++hand, number += 1) {
        const Bytes facts = held_in(kPlanes + hand, (2U << Recalled::kNamedBit) - 1);
        for (unsigned slot = 1; slot < players; ++slot)
            recalled.of_hands[slot] |= when(table.slots.hand[slot] == number, facts);
    }
}

// Draws `chance_words_` for the choosing movers with a RandomMemory, and returns their lanes.
Mask Memories::draw_recall(Bytes mover, Mask choosing) {
    Mask by_chance(false);
    for (const RandomMemory& memory : by_chance_) {
        const Mask is_mover = choosing & (mover == memory.player);
        by_chance = by_chance | is_mover;
        const auto recall_in = [&, chance = memory.chance, players = players_](std::size_t lane) {
            const auto draw = [&] { return chance.thin(~std::uint64_t{0}, streams_[lane]); };
            const std::array words = {draw(), draw(), players > kHandsInTwoWords + 1 ? draw() : 0};
            chance_words_[0].set(lane, words[0]);
            chance_words_[1].set(lane, words[1]);
            if (players > kHandsInTwoWords + 1) chance_words_[2].set(lane, words[2]);
        };
        lanes::for_each_lane(lanes_of(is_mover), recall_in);
    }
    return by_chance;
}

void Memories::recall_by_chance(Mask by_chance, Recalled& recalled) const {
    const auto take = [&](Bytes& facts, Bytes drawn) { facts = select(by_chance, drawn, facts); };
    const std::array drawn = {chance_words_[0].bytes(), chance_words_[1].bytes()};
    for_each_plane(
        [&](std::size_t plane) { take(recalled.discards[plane], drawn[plane / 8][plane % 8]); });
    // A hand takes the low five bits of a byte. The third hand has the high bits of the other two.
    const Bytes first = drawn[1][6];
    const Bytes second = drawn[1][7];
    take(recalled.of_hands[1], first);
    take(recalled.of_hands[2], second);
    take(recalled.of_hands[3], lanes::shift_right<5>(first) | lanes::shift_right<2>(second & 0xe0));
    if (players_ <= kHandsInTwoWords + 1) return;
    const std::array more = chance_words_[2].bytes();
    for (unsigned slot = kHandsInTwoWords + 1; slot < players_; ++slot)
        take(recalled.of_hands[slot], more[slot - kHandsInTwoWords - 1]);
}

}  // namespace cardlab::uno::in_lanes
