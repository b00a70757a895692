#pragma once

#include "games/uno/lanes/table.hpp"

namespace cardlab::uno::in_lanes {

// What the cards in all the hands of each lane are worth. A byte cannot hold the whole sum, so the
// sum is kept in three parts.
class HeldPoints {
public:
    [[gnu::flatten]] HeldPoints(const Table& table, unsigned players) {
        with_digits_for(players, [&]<std::size_t kDigits>() {
            for_each_plane([&](std::size_t plane) {
                // A card has left the hands if its place has every digit but perhaps the lowest.
                Bytes has_left = -1;
                for_each_below<kDigits - 1>(
                    [&](std::size_t digit) { has_left &= table.places[plane][digit + 1]; });
                Bytes& part = plane < 7 ? low_numbers_ : plane < kDrawTwo ? high_numbers_ : tens_;
                part += look_up(kWorth[plane], count(has_left ^ -1));
            });
        });
    }

    unsigned in(std::size_t lane) const {
        return low_numbers_[lane] + high_numbers_[lane] + 10U * tens_[lane];
    }

private:
    // Points, at [plane][number of cards]. Actions and wilds are counted in tens.
    static constexpr std::array<lanes::Table, kPlanes> kWorth = [] {
        std::array<lanes::Table, kPlanes> tables{};
        for (unsigned plane = 0; plane < kPlanes; ++plane) {
            const unsigned each = face_of_card(8 * plane).points() / (plane < kDrawTwo ? 1 : 10);
            tables[plane] = lanes::tabulate([&](unsigned cards) { return cards * each; });
        }
        return tables;
    }();

    Bytes low_numbers_ = 0;
    Bytes high_numbers_ = 0;
    Bytes tens_ = 0;
};

}  // namespace cardlab::uno::in_lanes
