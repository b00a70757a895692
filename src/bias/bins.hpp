// The rows and columns of the table of positions. A row is one place and a column one label, except
// that the places of a hand share a row, and a big deck has a few bins of each.
#pragma once

#include <string>
#include <vector>

#include "bias/design.hpp"

namespace cardlab::bias {

// A division of consecutive items into bins whose sizes differ by at most one.
struct Bins {
    unsigned items = 0;
    unsigned count = 0;

    unsigned of(unsigned item) const { return item * count / items; }
    unsigned first(unsigned bin) const { return (bin * items + count - 1) / count; }
    unsigned size(unsigned bin) const { return first(bin + 1) - first(bin); }
    bool are_single() const { return count == items; }
};

Bins place_bins(const Design& design);
Bins label_bins(const Design& design);

// Names a bin of places: "on top", "at place 3", "at places 0 to 124" or "in hand 1".
std::string place_bin_name(const Design& design, unsigned bin);
// Names a bin of labels: "As", or "0 to 124".
std::string label_bin_name(const Design& design, unsigned bin);

}  // namespace cardlab::bias
