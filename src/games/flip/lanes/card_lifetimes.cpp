#include "games/flip/lanes/card_lifetimes.hpp"

#include <cstring>
#include <span>
#include <utility>

namespace cardlab::flip::in_lanes {

void CardLifetimes::sight(const TurnedCards& noticed, unsigned clock, lanes::BlockRng& rng) {
    sightings_[clock] = noticed;
    const std::uint64_t noticing = lanes::lanes_in_block(
        [&](std::size_t part) { return (noticed.first[part] & noticed.second[part]) > kNoCard; });
    const std::size_t needed = 2 * static_cast<std::size_t>(std::popcount(noticing));
    if (used_ + needed > kSupplied) [[unlikely]]
        draw_supply(rng);

    // A last turn beyond this epoch is a value that the clock never reaches. The compiler turns
    // this loop into a few operations on vectors.
    std::array<std::uint8_t, 2 * kBlockLanes> last_turns;
    const std::uint8_t* const lifetimes =
        &supply_[0].lane(0) + std::exchange(used_, used_ + needed);
    for (std::size_t at = 0; at < last_turns.size(); ++at)
        last_turns[at] = static_cast<std::uint8_t>(clock + lifetimes[at]);

    const auto offset_of = [](std::uint8_t card) {
        return static_cast<std::int8_t>(card) * std::ptrdiff_t{kBlockLanes};
    };
    const std::uint8_t* next = last_turns.data();
    lanes::for_each_lane(noticing, [&](std::size_t lane) {
        // Left to itself, the compiler adds the lane to each of the two addresses.
        std::uint8_t* const of_card_0 = &lanes::reloaded(last_turn(0).lane(lane));
        const std::ptrdiff_t first = offset_of(noticed.first.lane(lane));
        const std::ptrdiff_t second = offset_of(noticed.second.lane(lane));
        std::uint16_t both = 0;
        std::memcpy(&both, next, sizeof both);
        of_card_0[first] = static_cast<std::uint8_t>(both);
        of_card_0[second] = static_cast<std::uint8_t>(both >> 8);
        next += 2;
    });
}

[[gnu::noinline, gnu::flatten]] void CardLifetimes::draw_supply(lanes::BlockRng& rng) {
    constexpr std::size_t kBlocks = kSupplied / kBlockLanes;
    lifetimes_.draw(rng.take(2 * kBlocks), rng.one_at_a_time(),
                    std::span(supply_).first<kBlocks>());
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
