#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "cardlab/memory/model.hpp"
#include "kernel/bits.hpp"
#include "kernel/lane_block.hpp"
#include "kernel/long_table.hpp"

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

    // Fills the blocks with lifetimes, from two blocks of `luck` for each, and rarely from `rng`.
    template <std::size_t kBlocks>
    void draw(const lanes::BlockBytes* luck, Rng& rng,
              std::span<lanes::BlockBytes, kBlocks> drawn) const {
        // The unsettled draws are listed and then settled in one loop, because a loop for each
        // block would mostly end in a misprediction.
        std::array<std::uint64_t, kBlocks> unsettled_lanes;
        std::array<lanes::BlockBytes*, kBlocks> unsettled_blocks;
        std::size_t listed = 0;
        for (lanes::BlockBytes& block : drawn) {
            unsettled_lanes[listed] = lanes::lanes_in_block([&](std::size_t part) {
                return (block[part] = draw_roughly(luck[0][part], luck[1][part])) == kUnsettled;
            });
            unsettled_blocks[listed] = &block;
            listed += unsettled_lanes[listed] != 0 ? 1 : 0;
            luck += 2;
        }
        for (std::size_t at = 0; at < listed;) {
            std::uint64_t& left = unsettled_lanes[at];
            unsettled_blocks[at]->lane(lowest_bit(left)) = settle(rng.next());
            left &= left - 1;
            at += left == 0 ? 1 : 0;
        }
    }

    // The first stage of `draw`, by Walker's alias method: one random byte chooses a column, and
    // the other chooses between that column's own lifetime and its alias. Two bytes can give only
    // the leading part of each probability. The remainder, up to about two draws in a hundred,
    // comes out as kUnsettled.
    lanes::Bytes draw_roughly(lanes::Bytes column, lanes::Bytes height) const {
        column &= columns_.size() - 1;
        const auto [threshold, alias] = columns_[column];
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

    void fill_columns(std::vector<int> masses);
    std::uint8_t search_left_over(std::uint64_t luck, std::uint8_t from) const;
    double chance_held_at(Turn age);

    lanes::LongTable columns_;  // each has its threshold, offset by -128, and its alias
    // The cumulative probability, by lifetime, that the columns leave over.
    std::array<double, kLongest + 1> left_over_{};
    // A guide table: for the top bits of a random word, where the search of left_over_ can start.
    std::array<std::uint8_t, 1 << (64 - kBitsBelowGuide)> guide_{};
    std::function<double(double)> survival_;
    std::vector<double> held_at_ = {1};  // by age, as far as has been needed
};

}  // namespace cardlab::memory
