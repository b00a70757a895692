#include "base/text_table.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace cardlab {

void TextTable::add(std::vector<std::string> cells) {
    widths_.resize(std::max(widths_.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = printable(cells[column]);
        widths_[column] = std::max(widths_[column], display_width(cells[column]));
    }
    rows_.push_back(std::move(cells));
}

std::string TextTable::text(std::string_view indent) const {
    std::string text;
    for (const std::vector<std::string>& row : rows_) {
        std::string line(indent);
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths_[column] - display_width(row[column]), ' ');
            const bool left = alignment_[std::min(column, alignment_.size() - 1)] == 'l';
            line.append(left ? row[column] : padding)
                .append(left ? padding : row[column])
                .append("  ");
        }
        text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string board_text(const std::vector<std::string>& cells, std::size_t width) {
    TextTable table("l");
    for (auto row = cells.begin(); row != cells.end();) {
        const auto end = row + std::min(static_cast<std::ptrdiff_t>(width), cells.end() - row);
        table.add({row, end});
        row = end;
    }
    return table.text();
}

}  // namespace cardlab
