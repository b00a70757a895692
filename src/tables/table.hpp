// The one form of tabular output. A report builds tables, and the writers render them.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace cardlab::tables {

// One value. std::monostate stands for a value that is undefined.
struct Cell {
    std::variant<std::monostate, bool, std::uint64_t, double, std::string> value;

    Cell() = default;
    Cell(std::string_view text) : value(std::string(text)) {}
    template <class T>
    Cell(const T& plain) : value(plain) {}
    template <class T>
    Cell(const std::optional<T>& maybe) : Cell(maybe ? Cell(*maybe) : Cell()) {}
};

using Row = std::vector<Cell>;
using AddRow = std::function<void(Row)>;

struct Column {
    Column(const char* heading) : name(heading) {}
    Column(std::string heading) : name(std::move(heading)) {}

    std::string name;
    bool aligns_left = false;  // in text
};

using Columns = std::vector<Column>;

inline Column left(Column column) {
    column.aligns_left = true;
    return column;
}

// Joins two rows, or two lists of columns.
template <class T>
std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second)
    requires std::same_as<T, Cell> || std::same_as<T, Column>
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// The rows are made only while the table is written, since there can be millions.
struct Table {
    Columns columns;
    std::function<void(const AddRow&)> make_rows;
    std::string name = {};  // the stem of its CSV file, if it has one
    bool is_saved_if_empty = false;

    std::string file() const { return name + ".csv"; }
    bool empty() const;
};

}  // namespace cardlab::tables
