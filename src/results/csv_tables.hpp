// The CSV files, as columns that each pair a name with its value. They are here, and not with the
// writer, because a plan must refuse a sweep variable that has a column's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "results/summary.hpp"

namespace cardlab::results {

// One value of a table. std::monostate is for what is undefined.
struct Cell {
    std::variant<std::monostate, bool, std::uint64_t, double, std::string> value;

    Cell() = default;
    Cell(std::string_view text) : value(std::string(text)) {}
    template <class T>
    Cell(const T& plain) : value(plain) {}
    template <class T>
    Cell(const std::optional<T>& maybe) : Cell(maybe ? Cell(*maybe) : Cell()) {}
};

// Row `at` of those that one result, or one tournament, gives to a table.
struct Row {
    const Result* result = nullptr;  // of a tournament, its first
    const games::Summary* game = nullptr;
    const bias::Summary* audit = nullptr;
    const Tournament* tournament = nullptr;
    std::size_t at = 0;
};

struct Column {
    std::string name;
    std::function<Cell(const Row&)> cell;
};

struct CsvTable {
    std::string_view file;
    std::size_t (*count_rows)(const Row& first);
    std::vector<Column> columns;
};

// Those of all the results, in order of appearance.
std::vector<std::string> sweep_variables(const std::vector<Result>& results);

// Undefined if the result does not sweep the variable.
Cell sweep_cell(const Result& result, const std::string& variable);

// With a column for each sweep variable and measure that the results have.
std::vector<CsvTable> csv_tables(const std::vector<Result>& results);

// The first row of each result and tournament.
std::vector<Row> first_rows(const Summary& summary);

bool is_column_name(std::string_view name);

}  // namespace cardlab::results
