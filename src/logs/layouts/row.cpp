#include "logs/layouts/row.hpp"

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {

Row& Row::reset(std::uint64_t first_line, std::string_view whole_text) {
    line = first_line;
    cells.clear();
    text = whole_text;
    failure = lead = {};
    is_remark = cut_off = follows_gap = false;
    return *this;
}

void Row::check_width() const {
    if (cells.size() > kMaxRowCells)
        throw InputError("line {}: a row is over the limit of {} cells", line,
                         grouped(kMaxRowCells));
}

void Row::split(std::string_view part, char delimiter) {
    split_cells(part, delimiter, cells, kMaxRowCells + 1);
    check_width();
}

std::size_t hash_in_any_order(Cells cards) {
    std::size_t sum = 0;
    for (const std::string_view card : cards) sum += std::hash<std::string_view>()(card);
    return sum;
}

void refuse_unknown_encoding(std::uint64_t line) {
    throw InputError(
        "line {} is not UTF-8; name its encoding with --encoding, such as gbk or windows-1252",
        line);
}

}  // namespace cardlab::logs
