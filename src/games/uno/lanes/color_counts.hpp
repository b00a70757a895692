#pragma once

#include <array>
#include <bit>

#include "games/uno/lanes/cards.hpp"

namespace cardlab::uno::in_lanes {

// A set's cards, counted by color.
struct ColorCounts {
    [[gnu::flatten, gnu::noinline]] explicit ColorCounts(const CardSet& set) {
        // Two colors are counted in each byte, and half a byte can hold the sum of seven ranks.
        static constexpr lanes::Table kByColor = lanes::tabulate(
            [](unsigned half) { return std::popcount(half % 4) + 16 * std::popcount(half / 4); });
        std::array<std::array<Bytes, 2>, 3> sums{};  // low numbers, high numbers, actions
        for_each_colored_plane([&](std::size_t plane) {
            sums[plane / 5][0] += look_up(kByColor, set[plane] & 15);
            sums[plane / 5][1] += look_up(kByColor, lanes::shift_right<4>(set[plane]));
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

}  // namespace cardlab::uno::in_lanes
