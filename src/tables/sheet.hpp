#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input_files.hpp"

namespace cardlab {

// A small delimited file, read leniently: with any separator, quotes, empty rows and columns.
class Sheet {
public:
    struct Row {
        std::size_t line = 0;
        std::vector<std::string> cells;
    };

    // The names by which a header may call one column.
    using Column = std::vector<std::string_view>;

    explicit Sheet(InputFile file, std::size_t most_rows = 100'000);

    const std::vector<Row>& rows() const { return rows_; }

    // For a file without separators: cuts each row, so far a single cell, at its last blank.
    void split_off_last_word();

    // Swaps the cells of every row that has exactly two.
    void swap_columns();
    void drop_first_row(std::string_view as);

    // The data rows, each cut down to `columns`. Rows above the first that has a number where
    // `numeric` says are a title or a header; a header can reorder the columns and pass over
    // others.
    std::vector<Row> data(const std::vector<Column>& columns, std::size_t numeric) const;

    // "curve.csv:3", to start an error about a row.
    std::string where(const Row& row) const;

    // warn and leave_out each give the user a warning about a row.
    void warn(const Row& row, std::string_view message) const;
    void leave_out(const Row& row, std::string_view as) const;

    double number(const Row& row, std::size_t column, std::string_view what) const;

private:
    void find_decimal_marks();

    InputFile file_;
    std::vector<Row> rows_;
    bool has_decimal_points_ = false;
    bool has_decimal_commas_ = false;
};

}  // namespace cardlab
