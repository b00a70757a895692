#include "cards/bare_labels.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"

namespace cardlab {
namespace {

using Rows = std::span<const Sheet::Row>;

bool is_number(const std::string& cell) {
    return read_table_number(cell).has_value();
}
bool is_lowercase(const std::string& cell) {
    return lowercase(cell) == cell;
}
bool is_card_or_number(const std::string& cell) {
    return is_number(cell) || is_known_card(cell);
}

bool every_cell(Rows rows, bool (*holds)(const std::string&)) {
    return std::ranges::all_of(
        rows, [&](const Sheet::Row& row) { return std::ranges::all_of(row.cells, holds); });
}

// Whether the first cell differs in style, as "Animal" does above cat and dog, or "value" above 1
// and 2.
bool is_written_unlike(const std::string& first, Rows rest) {
    return (!is_lowercase(first) && every_cell(rest, is_lowercase)) ||
           every_cell(rest, is_card_or_number);
}

// Whether the card is one that a deck of pairs has without a twin on purpose.
bool is_odd_card(const std::string& cell) {
    return same_name(cell, "joker") || same_name(cell, "old maid");
}

void check_first_row(Sheet& sheet) {
    const Rows rows = sheet.rows();
    const std::string& first = rows[0].cells[0];
    std::map<std::string, unsigned> copies;
    for (const Sheet::Row& row : rows.subspan(1)) {
        for (const std::string& cell : row.cells) ++copies[cell];
    }
    if (rows[0].cells.size() > 1 || copies.size() < 2 || copies.contains(first) ||
        is_card_or_number(first) || is_odd_card(first))
        return;
    const bool alone_lacks_twin =
        std::ranges::all_of(copies, [](const auto& entry) { return entry.second > 1; });
    const bool is_unlike = is_written_unlike(first, rows.subspan(1));
    if (alone_lacks_twin && is_unlike) {
        sheet.drop_first_row("a header (if it is a card, put the line \"label\" above it)");
    } else if (alone_lacks_twin || is_unlike) {
        sheet.warn(rows[0],
                   in_quotes(first) + " is taken for a card; if it is a header, call it \"label\"");
    }
}

// Whether every row after the first looks like "cat,2,soft", "cat,soft" or "2 cat".
bool may_hold_more_than_labels(Rows rows) {
    std::set<std::string_view> words;
    const auto has_more = [&](const Sheet::Row& row) {
        if (row.cells.size() == 2 || row.cells.size() == 3) return row.cells[0] != row.cells[1];
        if (row.cells.size() > 1)
            return std::ranges::any_of(row.cells, is_number) &&
                   !std::ranges::all_of(row.cells, is_number);
        const std::string_view cell = row.cells[0];
        const std::size_t end = cell.find_first_not_of("0123456789");
        return end > 0 && end < cell.size() &&
               (cell[end] == ' ' || cell.substr(end).starts_with("x ")) &&
               words.insert(cell.substr(end)).second;
    };
    return rows.size() > 1 && std::ranges::all_of(rows.subspan(1), has_more);
}

}  // namespace

void check_bare_labels(Sheet& sheet) {
    check_first_row(sheet);
    if (may_hold_more_than_labels(sheet.rows()) && !every_cell(sheet.rows(), is_card_or_number)) {
        sheet.warn(sheet.rows()[0],
                   "every cell is taken for one card; if some are counts or notes, name the "
                   "columns in a header such as label,count");
    }
}

}  // namespace cardlab
