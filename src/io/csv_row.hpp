#pragma once

#include <concepts>
#include <iterator>
#include <string>
#include <string_view>
#include <variant>

#include <fmt/format.h>

namespace cardlab {

// A cell quoted as in RFC 4180, with a leading apostrophe if a spreadsheet would take it for a
// formula.
std::string csv_text(std::string_view text);

// One row, built cell by cell. An undefined value is an empty cell.
class CsvRow {
public:
    template <class... Values>
    CsvRow& add(const Values&... values) {
        (add_one(values), ...);
        return *this;
    }

    std::string line() const { return cells_.substr(1) + "\r\n"; }

private:
    void add_one(std::string_view text) { cells_.append(",").append(csv_text(text)); }
    void add_one(std::monostate /*undefined*/) { cells_ += ','; }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void add_one(Number number) {
        fmt::format_to(std::back_inserter(cells_), ",{}", number);
    }
    std::string cells_;
};

}  // namespace cardlab
