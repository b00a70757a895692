#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "kernel/lane_block.hpp"

namespace cardlab::memory {

// Draws lifetimes from a forgetting curve for the lane engines, which keep each in one byte. A
// lifetime is how many further turns a sighting lasts.
//
// A draw stops at kLongest, meaning "at least that". An engine never lets so many turns pass
// without calling `draw_rest` for every fact that is still held, so no lifetime is cut short.
class ByteLifetimes {
public:
    static constexpr Turn kLongest = 254;
    static constexpr std::uint8_t kUnsettled = 255;

    explicit ByteLifetimes(std::function<double(double)> survival);

    // Draws a lifetime for each lane, from a byte of both blocks of `luck`, and rarely from `rng`.
    void draw(const lanes::BlockBytes* luck, Rng& rng, lanes::BlockBytes& drawn) const {
        drawn = lanes::block_of(
            [&](std::size_t part) { return draw_roughly(luck[0][part], luck[1][part]); });
        lanes::for_each_lane(
            lanes::lanes_in_block([&](std::size_t part) { return drawn[part] == kUnsettled; }),
            [&](std::size_t lane) { drawn.lane(lane) = settle(rng.next()); });
    }

    // The first stage of `draw`, by Walker's alias method: one random byte chooses a column, and
    // the other chooses between that column's own lifetime and its alias. Two bytes can give only
    // the leading part of each probability. The remainder, at most a draw in a hundred, comes out
    // as kUnsettled.
    lanes::Bytes draw_roughly(lanes::Bytes column, lanes::Bytes height) const {
        column &= 16 * columns_.size() - 1;
        lanes::Bytes sixteens = lanes::shift_right<4>(column);
        lanes::Bytes threshold = 0;
        lanes::Bytes alias = 0;
        for (const Columns& some : columns_) {
            threshold = select(sixteens == 0, look_up(some.thresholds, column & 15), threshold);
            alias = select(sixteens == 0, look_up(some.aliases, column & 15), alias);
            sixteens -= 1;
        }
        return select(height < threshold, column, alias) - kFirstShortColumn;
    }

    // The second stage, for a draw that was unsettled. The probabilities are then right to 2^-48.
    std::uint8_t settle(std::uint64_t luck) const;

    // Draws the remaining lifetime of a sighting that is known to be held at `age`.
    std::uint8_t draw_rest(Turn age, Rng& rng);

private:
    // Column 0 is kLongest's own, column 1 kUnsettled's, and then come the lifetimes from 0 on.
    static constexpr unsigned kFirstShortColumn = 2;

    static constexpr unsigned kBitsBelowGuide = 52;

    struct Columns {
        lanes::Table thresholds;  // offset by -128
        lanes::Table aliases;
    };

    void fill_columns(std::vector<int> masses);
    std::uint8_t search_left_over(std::uint64_t luck, std::uint8_t from) const;
    double chance_held_at(Turn age);

    std::vector<Columns> columns_;
    // The cumulative probability, by lifetime, that the columns leave over.
    std::array<double, kLongest + 1> left_over_{};
    // A guide table: for the top bits of a random word, where the search of left_over_ can start.
    std::array<std::uint8_t, 1 << (64 - kBitsBelowGuide)> guide_{};
    std::function<double(double)> survival_;
    std::vector<double> held_at_ = {1};  // by age, as far as has been needed
};

}  // namespace cardlab::memory
