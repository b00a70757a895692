#include "games/uno/lanes/memories.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "games/uno/lanes/notes.hpp"

namespace cardlab::uno::in_lanes {
namespace {

// At turns + lifetime: the last turn of a fact by the clock, which is 127 if it outlasts the epoch.
constexpr auto kLastTurns = [] {
    std::array<std::uint8_t, 512> last{};
    for (int turns = 0; turns < std::ssize(last); ++turns)
        last[turns] = static_cast<std::uint8_t>(std::min(turns + kClockStart, 127));
    return last;
}();

}  // namespace

Memories::Memories(const std::vector<const memory::Profile*>& profiles)
    : players_(static_cast<unsigned>(profiles.size())) {
    fading_.reserve(players_);
    for (unsigned player = 0; player < players_; ++player) {
        const memory::Profile* const profile = profiles[player];
        if (profile == nullptr || profile->is_blank()) continue;
        wanted_ = true;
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
void Memories::start_round(const Table& table, std::size_t lane) {
    if (fading_.empty()) return;
    epoch_start_[lane] = 0;
    draw_supply(lane);
    const unsigned card = table.top.number_in(lane);
    sighted_at_[card][lane] = 0;
    for (FadingMemory& memory : fading_)
        memory.last_turns[card][lane] = kLastTurns[memory.supply[lane].lane(0)];
    used_of_supply_[lane] = 1;
}

[[gnu::flatten, gnu::noinline]] void Memories::sight_facts(const Table& table, const Move& move) {
    const Bytes turns = table.clock - kClockStart;
    const std::span<FadingMemory> fading = fading_;
    Bytes used;
    const auto sight_where = [&](Mask where, const Bytes& facts) {
        const Bytes next = std::exchange(used, plus_one(where, used));
        const auto sight_with = [&](std::size_t memories) {
            lanes::for_each_lane(lanes_of(where), [&](std::size_t lane) {
                const std::size_t fact_and_lane = facts[lane] * kLanes + lane;
                const std::size_t supplied = lane * kSupplied + next[lane];
                const std::size_t turn = turns[lane];
                for (FadingMemory& memory : fading.first(memories)) {
                    const std::size_t last = turn + (&memory.supply[0].lane(0))[supplied];
                    (&memory.last_turns[0][0])[fact_and_lane] = kLastTurns[last];
                    if (last >= kEpochTurns) [[unlikely]]
                        (&sighted_at_[0][0])[fact_and_lane] = static_cast<std::uint8_t>(turn);
                }
            });
        };
        // The usual case is compiled without its inner loop.
        fading.size() == 1 ? sight_with(1) : sight_with(fading.size());
    };
    const Bytes first_of_hand = lanes::shift_left<3>(table.slots.hand[0] + kPlanes);
    const Bytes lacked = unless(table.has_drawn.is_set(), lacked_color(table, move));
    const Mask lacks = lacked != 0;
    const Bytes lack = first_of_hand + lanes::shift_right<1>(lanes::place_of_lowest(lacked));
    const Bytes name = first_of_hand + Recalled::kNamedBit;
    // A step reveals up to three facts. Each loop over lanes ends in a misprediction, so the rarer
    // facts share loops.
    const Bytes of_hand = select(lacks, lack, name);
    const std::array<Mask, kMostFactsInStep> shows = {
        move.plays | lacks | move.names, move.plays & (lacks | move.names), lacks & move.names};
    lanes::for_each_lane(lanes_of(shows[0] & (used_of_supply_ > kSupplied - kMostFactsInStep)),
                         [&](std::size_t lane) { draw_supply(lane); });
    used = used_of_supply_;
    sight_where(shows[0], select(move.plays, move.card.number(), of_hand));
    sight_where(shows[1], of_hand);
    sight_where(shows[2], name);
    used_of_supply_ = used;
}

// Here a vector holds the next lifetimes of one game, and not one lifetime of each.
[[gnu::noinline, gnu::flatten]] void Memories::draw_supply(std::size_t lane) {
    Rng& rng = streams_[lane];
    for (FadingMemory& memory : fading_) {
        std::array<lanes::BlockBytes, 2> luck;
        for (lanes::BlockBytes& block : luck) {
            for (std::size_t at = 0; at < lanes::kBlockLanes; at += sizeof(std::uint64_t)) {
                const std::uint64_t word = rng.next();
                std::memcpy(&block.lane(at), &word, sizeof word);
            }
        }
        memory.lifetimes.draw(luck.data(), rng, memory.supply[lane]);
    }
    used_of_supply_[lane] = 0;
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
            last = kLastTurns[is_held ? memory.lifetimes.draw_rest(now - sighted_in_[lane][fact],
                                                                   streams_[lane])
                                      : 0];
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

[[gnu::flatten, gnu::noinline]] void Memories::recall(const Table& table, const CardSet& discards,
                                                      Mask choosing, Bytes now,
                                                      Recalled& recalled) {
    const Bytes mover = table.slots.player(0);
    const Bytes all = look_up(recalls_all_, mover);
    for (unsigned slot = 1; slot < players_; ++slot) recalled.of_hands[slot] = all;
    if (by_chance_.empty()) {
        for_each_plane([&](std::size_t plane) { recalled.discards[plane] = all; });
    } else {
        recall_by_chance(mover, choosing, all, recalled);
    }
    for (const FadingMemory& memory : fading_) recall_fading(table, memory, now, recalled);
    const Bytes top_plane = table.top.plane;
    const Bytes top_bit = table.top.bit();
    for_each_plane([&](std::size_t plane) {
        recalled.discards[plane] =
            (recalled.discards[plane] & discards[plane]) | when(top_plane == plane, top_bit);
    });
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

// Samples recall for movers with a RandomMemory. Other movers' discards are set to `otherwise`.
void Memories::recall_by_chance(Bytes mover, Mask choosing, Bytes otherwise, Recalled& recalled) {
    constexpr unsigned kFactsOfHand = Recalled::kNamedBit + 1;
    Mask by_chance(false);
    for (const RandomMemory& memory : by_chance_) {
        const Mask is_mover = choosing & (mover == memory.player);
        by_chance = by_chance | is_mover;
        const auto recall_in = [&, chance = memory.chance, players = players_](std::size_t lane) {
            const auto draw = [&] { return chance.thin(~std::uint64_t{0}, streams_[lane]); };
            const std::array words = {draw(), draw()};
            chance_words_[0].set(lane, words[0]);
            chance_words_[1].set(lane, words[1]);
            // The second word has bits left for three hands, and a third has enough for the rest.
            std::uint64_t bits = words[1] >> kPlanes % 8 * 8;
            for (unsigned slot = 1; slot < players; ++slot, bits >>= kFactsOfHand) {
                if (slot == 4) bits = draw();
                recalled.of_hands[slot][lane] = static_cast<std::uint8_t>(bits);
            }
        };
        lanes::for_each_lane(lanes_of(is_mover), recall_in);
    }
    const std::array drawn = {chance_words_[0].bytes(), chance_words_[1].bytes()};
    for_each_plane([&](std::size_t plane) {
        recalled.discards[plane] = select(by_chance, drawn[plane / 8][plane % 8], otherwise);
    });
}

}  // namespace cardlab::uno::in_lanes
