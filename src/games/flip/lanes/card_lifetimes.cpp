#include "games/flip/lanes/card_lifetimes.hpp"

#include <span>
#include <utility>

namespace cardlab::flip::in_lanes {

[[gnu::noinline, gnu::flatten]] void CardLifetimes::sight(const Flip& noticed, unsigned clock,
                                                          lanes::BlockRng& rng) {
    sightings_[clock] = noticed;
    const std::uint64_t noticing = lanes::lanes_in_block(
        [&](std::size_t part) { return (noticed.first[part] & noticed.second[part]) > kNoCard; });
    const std::size_t needed = 2 * static_cast<std::size_t>(std::popcount(noticing));
    if (used_ + needed > kSupplied) [[unlikely]]
        draw_supply(rng);

    // The compiler turns these two loops into a few operations on vectors.
    std::array<std::array<std::int16_t, kBlockLanes>, 2> places;
    for (std::int16_t lane = 0; lane < std::int16_t{kBlockLanes}; ++lane) {
        const auto place_of = [&](std::uint8_t card) {
            return static_cast<std::int16_t>(static_cast<std::int8_t>(card) * kBlockLanes + lane);
        };
        places[0][lane] = place_of(noticed.first.lane(lane));
        places[1][lane] = place_of(noticed.second.lane(lane));
    }
    // A last turn beyond this epoch is a value that the clock never reaches.
    std::array<std::uint8_t, 2 * kBlockLanes> last_turns;
    const std::uint8_t* const lifetimes =
        &supply_[0].lane(0) + std::exchange(used_, used_ + needed);
    for (std::size_t at = 0; at < last_turns.size(); ++at)
        last_turns[at] = static_cast<std::uint8_t>(clock + lifetimes[at]);

    std::uint8_t* const by_place = &last_turn(0).lane(0);
    const std::uint8_t* next = last_turns.data();
    lanes::for_each_lane(noticing, [&](std::size_t lane) {
        by_place[places[0][lane]] = *next++;
        by_place[places[1][lane]] = *next++;
    });
}

[[gnu::noinline, gnu::flatten]] void CardLifetimes::draw_supply(lanes::BlockRng& rng) {
    const BlockBytes* random_bits = rng.take(2 * kSupplied / kBlockLanes);
    for (BlockBytes& drawn : std::span(supply_.data(), kSupplied / kBlockLanes)) {
        lifetimes_.draw(random_bits, rng.one_at_a_time(), drawn);
        random_bits += 2;
    }
    used_ = 0;
}

void CardLifetimes::renew(const CardSet& held, unsigned groups, memory::Turn start, Rng& rng) {
    sighted_in_.resize(kBlockLanes);
    const memory::Turn next_start = start + static_cast<memory::Turn>(kEpochTurns);
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane) {
        const Bits<2> cards = cards_in(held, groups, lane);
        // A card that this epoch did not sight was held when the last one ended, and noted then.
        Bits<2> unnoted = cards;
        for (std::size_t clock = kEpochTurns; unnoted.any() && clock-- > 0;) {
            for (const unsigned card :
                 {sightings_[clock].first.lane(lane), sightings_[clock].second.lane(lane)}) {
                if (card >= kCards || !unnoted.has(card)) continue;
                unnoted.remove(card);
                sighted_in_[lane][card] = start + static_cast<memory::Turn>(clock);
            }
        }
        cards.for_each([&](unsigned card) {
            last_turn(card).lane(lane) =
                lifetimes_.draw_rest(next_start - sighted_in_[lane][card], rng);
        });
    }
}

}  // namespace cardlab::flip::in_lanes
