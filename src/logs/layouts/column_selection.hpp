// --columns with names, lists and joins: "b1-b6", "2,4,6" or "rank1+suit1,rank2+suit2".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logs/layouts/row.hpp"
#include "logs/options.hpp"
#include "tables/header.hpp"

namespace cardlab::logs {

struct ColumnSelection {
    struct Item {
        Columns columns;
        bool joins_last = false;
    };

    std::string list;  // as --columns takes it
    std::vector<Item> items;
    // The row in which the names were found, if the list has names.
    std::uint64_t header_line = 0;
    std::string header_text;

    // Fills `items`. Returns the first part of the list that the header does not have.
    std::optional<std::string> resolve(const Header& header);
    // The cells that it picks from a row that is long enough.
    std::size_t size() const;
};

// The picked cells of each row. The header and what stands above it are remarks. A row of totals,
// or one too short to reach any column, keeps all its cells.
RowStream selected_rows(RowStream rows, ColumnSelection selection);

// Appends the cards of a cell that holds a whole draw, as "04 17 23", "4-17-23-30" and "As Kd" do,
// or else the cell.
void append_draw(std::string_view cell, std::vector<std::string_view>& cells);

// The rows with each cell of poker cards that run together, such as AhKd, cut into its cards.
RowStream with_poker_cards_apart(RowStream rows);

}  // namespace cardlab::logs
