// --columns with names, lists and joins: "b1-b6", "2,4,6" or "rank1+suit1,rank2+suit2".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logs/layout.hpp"

namespace cardlab::logs {

class ColumnSelection {
public:
    // Names are looked up in the first row that has them all.
    ColumnSelection(std::string_view list, const LogText& text);

    // The cells that it picks from a row that is long enough.
    std::size_t size() const;
    // Whether the line is that header again, or stands above it.
    bool is_heading(const Record& line) const;
    // The picked cells. A row of totals, or one too short to reach any, gives all its cells.
    std::vector<std::string> cells_of(const Record& line) const;

private:
    struct Item {
        Columns columns;
        bool joins_last = false;
    };

    // Returns the first part that the header does not have.
    std::optional<std::string> resolve(std::string_view list, Cells header);

    Syntax syntax_;
    std::vector<Item> items_;
    std::uint64_t header_line_ = 0;
    std::string header_;
};

LogText with_picked_columns(const LogText& text);

}  // namespace cardlab::logs
