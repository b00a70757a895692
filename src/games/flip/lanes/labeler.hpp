#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/flip/lanes/block.hpp"
#include "games/flip/turn_counter.hpp"

namespace cardlab::flip::in_lanes {

// Follows the games of a block, and translates their turns into the deck's cards.
//
// A row that comes into use gets a uniform label among those that nobody holds. Such a label is in
// the pool, where all begin, or is still on a row that everybody has forgotten. The draws have a
// random stream of their own, so they change no game.
class Labeler {
public:
    explicit Labeler(const games::Setup& setup);

    // What the movers recall is kept only for `recalling_lane`, if one is given.
    void start(std::uint64_t block, std::optional<std::size_t> recalling_lane);
    void watch(const WatchedTurn& turn);

    std::span<const PublicTurn> turns_of(std::size_t lane, std::uint32_t count) const {
        return {&turns_[lane * room_], count};
    }
    const std::vector<Bits<2>>& recalled() const { return recalled_; }

private:
    // A lane's labels have a cell for each row, and then those of the pool.
    static constexpr unsigned kPoolCell = kMaxPairs;

    // How a turned card gets its label. For a row that is held, all three cells are the row itself.
    struct Relabeling {
        BlockBytes own;     // the card's row, which takes the source's label
        BlockBytes source;  // the cell that gives its label, and takes the filler's
        BlockBytes filler;
        BlockBytes side;
    };

    void relabel(std::size_t part, Bytes card, Bytes rank, Mask is_new, const RowSet& held,
                 Bytes just_turned, Relabeling& cells);
    void note_recall(const WatchedTurn& turn, std::size_t lane);
    void note_cards(const std::array<Relabeling, 2>& cards, const BlockBytes& seats,
                    std::uint64_t lanes);
    void make_room();

    const games::Config& config_;
    unsigned pairs_;

    lanes::BlockRng rng_;
    RowSet labeled_;       // the rows that have a label, whether they are held or forgotten
    unsigned groups_ = 0;  // the groups that can have a labeled row
    BlockBytes pooled_;
    std::array<std::array<std::uint8_t, kPoolCell + kMaxPairs>, kBlockLanes> labels_{};

    std::size_t turn_ = 0;
    std::size_t room_ = 0;
    std::vector<PublicTurn> turns_;  // `room_` for each lane
    std::optional<std::size_t> recalling_lane_;
    std::vector<Bits<2>> recalled_;  // in each turn
};

}  // namespace cardlab::flip::in_lanes
