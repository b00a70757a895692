#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "cardlab/memory/model.hpp"
#include "games/seating.hpp"
#include "io/csv_row.hpp"

namespace cardlab::games {

// Collects the rows of --moves-csv for one game after another. Each starts with the columns that
// all games share, and goes on with the game's own.
class MoveLog {
public:
    explicit MoveLog(std::string result) : result_(std::move(result)) {}

    void begin_game(std::uint64_t index, const Seating& seating) {
        index_ = index;
        seating_ = seating;
    }

    // The position in the list of players, from 1, of the player in this seat.
    unsigned player_in(unsigned seat) const { return seating_[seat] + 1U; }

    template <class... Cells>
    void add(memory::Turn turn, const Cells&... cells) {
        rows_ += CsvRow().add(result_, index_, turn, cells...).line();
    }

    std::string take_rows() { return std::exchange(rows_, {}); }

private:
    std::string result_;
    std::uint64_t index_ = 0;
    Seating seating_{};
    std::string rows_;
};

}  // namespace cardlab::games
