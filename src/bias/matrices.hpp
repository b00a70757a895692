// The counts as matrices over labels, with the copies of each label added together.
#pragma once

#include <Eigen/Core>

#include "bias/bins.hpp"
#include "bias/tally.hpp"

namespace cardlab::bias {

using Matrix = Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Column = Eigen::ArrayXd;

// Observed counts, and their expected values under a fair shuffle.
struct Cells {
    Matrix observed;
    Matrix expected;
};

// A table of the tally, which is stored row by row.
Matrix matrix_of(const std::vector<std::uint64_t>& counts, Eigen::Index columns);

// Adds together the rows of each bin.
Matrix in_bins(const Matrix& rows, Bins bins);

// The number of copies of each label.
Column copies_of(const Design& design);

// A matrix of the tally with one column for each card, so copies are not added together.
Matrix by_card(const std::vector<std::uint64_t>& counts, const Design& design);
// Adds together the copies of each label in a matrix of cards against cards.
Matrix both_by_label(const Matrix& cards, const Design& design);

// The number of places in each row of position_cells, and of cards in each column.
Column place_bin_sizes(const Design& design);
Column label_bin_sizes(const Design& design);
// The counts by [place][label], or by their bins.
Cells position_cells(const Design& design, const OrderCounts& counts);
// How often each card was dealt. Copies are numbered as they appear, so copy j counts the rows that
// hold more than j copies.
Column times_dealt(const Design& design, const OrderCounts& counts);
// One row: how often each label was dealt at all.
Cells frequency_cells(const Design& design, const OrderCounts& counts);
// [a][b]: b directly follows a.
Cells successor_cells(const Design& design, const OrderCounts& counts);
// One row, from d = 1: the next card is d further on in the unshuffled deck.
Cells gap_cells(const Design& design, const OrderCounts& counts);
// [a][b]: the times that an a lies above a b, less the times that it lies below.
Matrix order_leads(const Design& design, const OrderCounts& counts);

}  // namespace cardlab::bias
