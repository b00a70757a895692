// Shuffles that run on over many lines: a card a line, a board for each, or a column for each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "logs/layouts/row.hpp"

namespace cardlab::logs {

// Where one shuffle ends, and in which direction it is read.
struct MultilineFormat {
    // Always true if nothing is known of the cards.
    std::function<bool(std::string_view)> could_be_card;
    // If the deck is known only from the shuffles, their labels. These tell a footer from a card.
    std::set<std::string, std::less<>> labels;
    std::set<std::string> headings;    // by shape_of
    bool any_text_is_heading = false;  // see is_text
    bool ends_at_gaps = false;
    std::size_t ends_after = 0;  // that many cards, where nothing else ends it
    bool downward = false;

    // Whether at most half of the line's cells are cards, and it reports no failure.
    bool is_text(const Row& line) const;
};

// The lines of one shuffle, or of several side by side.
class Block {
public:
    using Cards = std::vector<std::string_view>;

    // Refuses a block that outgrows its limits.
    void add(const Row& line);
    void keep_first(std::size_t lines);

    std::uint64_t first_line() const { return first_line_; }
    std::size_t lines() const { return line_ends_.size(); }
    std::size_t size() const { return size_; }  // in cards
    Cards line(std::size_t at) const;
    Cards cards(bool downward = false) const;
    // None, unless most columns hold the same cards and the lines do not. A header and columns of
    // other text are left out.
    std::vector<Cards> shuffles_in_columns() const;

private:
    std::vector<Cards> columns(std::size_t first_line) const;

    std::uint64_t first_line_ = 0;
    std::string bytes_;
    std::vector<std::uint32_t> cell_ends_;  // in bytes_
    std::vector<std::uint32_t> line_ends_;  // in cell_ends_
    std::size_t size_ = 0;
};

class BlockCutter {
public:
    explicit BlockCutter(MultilineFormat format) : format_(std::move(format)) {}

    // Call with each line and then null. Returns the block that the line completes, if any.
    std::optional<Block> add(const Row* line);

private:
    MultilineFormat format_;
    Block open_;
    std::size_t lines_with_cards_ = 0;  // of the open block, up to the last such line
};

RowStream multiline_rows(RowStream lines, const MultilineFormat& format);

}  // namespace cardlab::logs
