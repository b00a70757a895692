#include "bias/matrices.hpp"

#include "bias/bins.hpp"

namespace cardlab::bias {
namespace {

Matrix columns_by_label(const Matrix& cards, const Design& design) {
    if (design.distinct()) return cards;
    Matrix labels(cards.rows(), std::ssize(design.copies));
    Eigen::Index first = 0;
    for (Eigen::Index label = 0; label < labels.cols(); ++label) {
        const unsigned copies = design.copies[static_cast<std::size_t>(label)];
        labels.col(label) = cards.middleCols(first, copies).rowwise().sum();
        first += copies;
    }
    return labels;
}

double rows_of(const OrderCounts& counts) {
    return static_cast<double>(counts.rows);
}

}  // namespace

Matrix matrix_of(const std::vector<std::uint64_t>& counts, Eigen::Index columns) {
    using Counts = Eigen::Array<std::uint64_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    return Eigen::Map<const Counts>(counts.data(), std::ssize(counts) / columns, columns)
        .cast<double>();
}

Matrix in_bins(const Matrix& rows, Bins bins) {
    Matrix sums(bins.count, rows.cols());
    for (unsigned bin = 0; bin < bins.count; ++bin) {
        sums.row(bin) = rows.middleRows(bins.first(bin), bins.size(bin)).colwise().sum();
    }
    return sums;
}

Column copies_of(const Design& design) {
    return Eigen::Map<const Eigen::ArrayX<unsigned>>(design.copies.data(),
                                                     std::ssize(design.copies))
        .cast<double>();
}

Matrix by_card(const std::vector<std::uint64_t>& counts, const Design& design) {
    return matrix_of(counts, design.cards());
}

Matrix both_by_label(const Matrix& cards, const Design& design) {
    return columns_by_label(columns_by_label(cards, design).transpose(), design).transpose();
}

Column place_bin_sizes(const Design& design) {
    return in_bins(Matrix::Ones(design.places, 1), place_bins(design));
}

Column label_bin_sizes(const Design& design) {
    return in_bins(copies_of(design), label_bins(design));
}

Cells position_cells(const Design& design, const OrderCounts& counts) {
    const Eigen::VectorXd at_one_place = label_bin_sizes(design) * rows_of(counts) / design.cards();
    return {design.big() ? matrix_of(counts.positions, at_one_place.size())
                         : in_bins(columns_by_label(by_card(counts.positions, design), design),
                                   place_bins(design)),
            place_bin_sizes(design).matrix() * at_one_place.transpose()};
}

Column times_dealt(const Design& design, const OrderCounts& counts) {
    return by_card(counts.dealt ? *counts.dealt : counts.positions, design)
        .colwise()
        .sum()
        .transpose();
}

Cells frequency_cells(const Design& design, const OrderCounts& counts) {
    return {columns_by_label(times_dealt(design, counts).transpose(), design),
            copies_of(design).transpose() * rows_of(counts) / design.cards() * design.places};
}

Cells successor_cells(const Design& design, const OrderCounts& counts) {
    const Eigen::VectorXd copies = copies_of(design);
    Eigen::MatrixXd ways = copies * copies.transpose();
    ways.diagonal() -= copies;  // no card follows itself
    return {both_by_label(by_card(counts.successors, design), design),
            ways.array() * rows_of(counts) / (design.cards() - 1)};
}

Cells gap_cells(const Design& design, const OrderCounts& counts) {
    const Matrix successors = by_card(counts.successors, design);
    const Eigen::Index cards = successors.rows();
    Matrix gaps(1, cards - 1);
    for (Eigen::Index gap = 1; gap < cards; ++gap) {
        gaps(gap - 1) = successors.matrix().diagonal(gap).sum() +
                        successors.matrix().diagonal(gap - cards).sum();
    }
    return {gaps, Matrix::Constant(1, cards - 1,
                                   rows_of(counts) * design.cards() / (design.cards() - 1))};
}

Matrix order_leads(const Design& design, const OrderCounts& counts) {
    const Matrix leads = 2 * by_card(counts.before, design) - rows_of(counts);
    const Matrix upper = leads.matrix().triangularView<Eigen::StrictlyUpper>().toDenseMatrix();
    return both_by_label(upper - upper.transpose(), design);
}

}  // namespace cardlab::bias
