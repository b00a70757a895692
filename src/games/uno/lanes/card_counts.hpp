#pragma once

#include <array>
#include <bit>

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// A set's cards, counted by color.
struct ColorCounts {
    // Passes each colored plane on to for_rank(plane, low four bits, high four bits), so that a
    // count by rank need not split the bytes again.
    ColorCounts(const CardSet& set, auto for_rank) {
        // Two colors are counted in each byte, and half a byte can hold the sum of seven ranks.
        static constexpr lanes::Table kByColor = lanes::tabulate(
            [](unsigned half) { return std::popcount(half % 4) + 16 * std::popcount(half / 4); });
        std::array<std::array<Bytes, 2>, 3> sums{};  // low numbers, high numbers, actions
        for_each_colored_plane([&](std::size_t plane) {
            const Bytes low = set[plane] & 15;
            const Bytes high = lanes::shift_right<4>(set[plane]);
            sums[plane / 5][0] += look_up(kByColor, low);
            sums[plane / 5][1] += look_up(kByColor, high);
            for_rank(plane, low, high);
        });
        total = count(set[kWildPlane]);
        for_each_color([&](std::size_t color) {
            const auto among = [&](std::size_t ranks) {
                const Bytes two = sums[ranks][color / 2];
                return color % 2 == 0 ? two & 15 : lanes::shift_right<4>(two);
            };
            actions[color] = among(2);
            of_color[color] = among(0) + among(1) + among(2);
            total += of_color[color];
        });
    }

    std::array<Bytes, kColors> of_color;
    std::array<Bytes, kColors> actions;
    Bytes total;
};

// The mover's hand and the discards that it recalls, counted by color and by rank.
class CardCounts {
public:
    // The two counts of one rank share a byte, so that one search of the planes finds both.
    struct OfRank {
        Bytes held() const { return both & 15; }
        Bytes gone() const { return lanes::shift_right<4>(both); }

        Bytes both;
    };

    [[gnu::flatten, gnu::noinline]] CardCounts(const CardSet& hand, const CardSet& discards)
        : held_(hand,
                [&](std::size_t plane, Bytes low, Bytes high) {
                    by_rank_[plane] =
                        look_up(lanes::kCountOfHalf, low) + look_up(lanes::kCountOfHalf, high);
                }),
          gone_(discards, [&](std::size_t plane, Bytes low, Bytes high) {
              static constexpr lanes::Table kTimes16 =
                  lanes::tabulate([](unsigned half) { return 16 * std::popcount(half); });
              by_rank_[plane] += look_up(kTimes16, low) + look_up(kTimes16, high);
          }) {}

    const ColorCounts& held() const { return held_; }
    const ColorCounts& gone() const { return gone_; }
    OfRank of_rank(Bytes rank) const { return {cards_of_rank(by_rank_, rank)}; }

private:
    CardSet by_rank_;  // comes first, because the two below fill it
    ColorCounts held_;
    ColorCounts gone_;
};

}  // namespace cardlab::uno::in_lanes
