// The deck of partial deals that --deck does not name.
#pragma once

#include <optional>

#include "cardlab/core/input_file.hpp"
#include "logs/detect/sample.hpp"

namespace cardlab::logs {

// The deck of --cards, with the labels that the columns show. Cards that never come up still belong
// to it, and count against a fair shuffle.
Deck deck_of_size(const Sample& sample, Columns columns, const LogOptions& options,
                  const Warn& warn);

// Columns of whole numbers, and the range that they cover.
struct NumberedDraw {
    Columns columns;
    unsigned lowest = 0;  // 0 or 1
    unsigned largest = 0;
    // Whether the numbers are distinct in a row, and fill their range as draws from it would.
    bool is_convincing = false;

    unsigned cards() const { return largest - lowest + 1; }
    Deck deck() const;
};

// Without --cards: the widest run of numbers that could be drawn from 0 or 1 up to their largest.
std::optional<NumberedDraw> guess_numbered_draw(const Sample& sample, const LogOptions& options);

}  // namespace cardlab::logs
