#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab {

// Rows in aligned columns, by the width that a terminal gives each character.
class TextTable {
public:
    // `alignment` has `l` or `r` for each column. The last letter applies to any further columns.
    explicit TextTable(std::string alignment) : alignment_(std::move(alignment)) {}

    void add(std::vector<std::string> cells);
    std::string text(std::string_view indent = "") const;

private:
    std::string alignment_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::size_t> widths_;
};

// Lays out cards or places in rows of `width`.
std::string board_text(const std::vector<std::string>& cells, std::size_t width);

}  // namespace cardlab
