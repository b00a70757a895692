// What every layout yields. A layout parses its own syntax, and knows nothing of the deck.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace cardlab::logs {

// Room for the largest deck, and for many shuffles side by side.
constexpr std::size_t kMaxRowCells = std::size_t{1} << 18;

using Cells = std::span<const std::string_view>;

// The views are valid until the next row is read.
struct Row {
    std::uint64_t line = 0;
    std::vector<std::string_view> cells;
    std::string_view failure;  // if set, why the row cannot be a deal
    std::string_view text;     // as the file has it, for messages
    std::string_view lead;     // the words before the cells, such as a logger's prefix
    bool is_remark = false;    // text that stands between the layout's rows
    bool cut_off = false;      // the file ends before the row does
    bool follows_gap = false;  // a blank line, a comment or the like

    // Makes this an ordinary row without cells.
    Row& reset(std::uint64_t first_line, std::string_view whole_text);
    // Refuses a row of more than kMaxRowCells.
    void check_width() const;
    void split(std::string_view part, char delimiter);
};

// Counts the lines of one kind, which are reported once, at the end.
struct Occurrences {
    std::uint64_t count = 0;
    std::uint64_t first_line = 0;

    void add(std::uint64_t line) {
        if (count++ == 0) first_line = line;
    }
};

class RowSource {
public:
    RowSource() = default;
    RowSource(const RowSource&) = delete;
    RowSource& operator=(const RowSource&) = delete;
    virtual ~RowSource() = default;

    // The next row, which the caller may change, or null at the end.
    virtual Row* next() = 0;
};

using RowStream = std::unique_ptr<RowSource>;

// Equal for rows that hold the same cells, in whatever order.
std::size_t hash_in_any_order(Cells cards);

[[noreturn]] void refuse_unknown_encoding(std::uint64_t line);

}  // namespace cardlab::logs
