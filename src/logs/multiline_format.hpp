// Shuffles that run on over many lines: a card a line, or a board or table for each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "logs/layout.hpp"

namespace cardlab::logs {

// How the cards are found in such a log, and where one shuffle ends.
struct MultilineFormat {
    std::function<std::vector<std::string>(const Record&)> cells_of;
    // Always true if nothing is known of the cards.
    std::function<bool(const std::string&)> could_be_card;
    std::set<std::string> headings;  // by shape_of
    bool ends_at_gaps = false;
    std::size_t ends_after = 0;  // that many cards, where nothing else ends it
    bool downward = false;
};

// One shuffle, by its lines.
struct Block {
    std::uint64_t first_line = 0;
    std::vector<std::vector<std::string>> lines;
    std::size_t count = 0;  // of cards

    std::vector<std::string> cards(bool downward = false) const;
    // None, unless its columns hold the same cards and its lines do not.
    std::vector<std::vector<std::string>> shuffles_in_columns() const;
};

std::size_t hash_in_any_order(const std::vector<std::string>& cards);

class BlockCutter {
public:
    explicit BlockCutter(MultilineFormat format) : format_(std::move(format)) {}

    // Call with each line and then null. Returns the shuffle that the line completes, if any.
    std::optional<Block> add(const Record* line);

private:
    MultilineFormat format_;
    Block open_;
};

LogText multiline_as_rows(const LogText& text, const MultilineFormat& format);

}  // namespace cardlab::logs
