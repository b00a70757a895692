#include "cardlab/cards/deck_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "cardlab/cards/deck.hpp"
#include "cardlab/cards/uno_face.hpp"
#include "cardlab/core/error.hpp"
#include "cardlab/core/numbers.hpp"
#include "cardlab/core/sheet.hpp"
#include "cardlab/core/text.hpp"

namespace cardlab {
namespace {

const Sheet::Column kLabelColumn = {"label", "labels", "card", "cards", "name"};
const Sheet::Column kCountColumn = {"count", "counts", "copies", "quantity", "qty"};
const Sheet::Column kTotalRow = {"total", "totals", "sum", "合计", "总计"};

bool names_column(std::string_view cell, const Sheet::Column& column) {
    return std::ranges::any_of(column,
                               [&](std::string_view name) { return same_name(cell, name); });
}

bool is_counts_header(const Sheet::Row& row) {
    return row.cells.size() > 1 && std::ranges::any_of(row.cells, [](const auto& cell) {
               return names_column(cell, kCountColumn);
           });
}

// "cat 2", "dog 4" are labels with counts, but "card 1", "card 2" and "red 4" are whole labels.
bool has_counts_after_blanks(const Sheet& sheet) {
    std::set<std::string_view> labels;
    bool all_uno = true;
    for (const Sheet::Row& row : sheet.rows()) {
        if (row.cells.size() != 1) return false;
        const std::string_view line = row.cells[0];
        const std::size_t blank = line.find_last_of(" \t");
        if (blank == std::string_view::npos) return false;
        const std::string_view count = line.substr(blank + 1);
        if (names_column(count, kCountColumn)) return true;
        if (!read_count(count) || !labels.insert(trimmed(line.substr(0, blank))).second) {
            return false;
        }
        all_uno = all_uno && read_face(line);
    }
    return !all_uno;
}

bool has_counts(const Sheet& sheet) {
    const auto& rows = sheet.rows();
    const auto is_counted = [](const Sheet::Row& row) {
        return row.cells.size() == 2 && read_table_number(row.cells[1]);
    };
    return std::ranges::any_of(rows, is_counts_header) || std::ranges::any_of(rows, is_counted);
}

void add_copies(std::vector<std::string>& cards, double copies, const std::string& label) {
    if (label.empty()) throw InputError("the label is empty");
    if (copies < 0 || copies != std::floor(copies)) {
        throw InputError("the count of {} must be a whole number, not {}", in_quotes(label),
                         copies);
    }
    if (static_cast<double>(cards.size()) + copies > kMaxCards) {
        throw InputError("the deck passes the limit of 1,024 cards");
    }
    cards.insert(cards.end(), static_cast<std::size_t>(copies), label);
}

std::vector<std::string> read_counted(const Sheet& sheet) {
    std::vector<std::string> cards;
    for (const Sheet::Row& row : sheet.data({kLabelColumn, kCountColumn}, 1)) {
        const double copies = sheet.number(row, 1, "the count");
        if (names_column(row.cells[0], kTotalRow) && copies == static_cast<double>(cards.size())) {
            sheet.leave_out(row, "a total");
            continue;
        }
        blaming(sheet.where(row), [&] { add_copies(cards, copies, row.cells[0]); });
    }
    return cards;
}

std::vector<std::string> read_bare(const Sheet& sheet) {
    const auto& rows = sheet.rows();
    const auto is_header = [](const Sheet::Row& row) {
        return names_column(row.cells.back(), kLabelColumn);
    };
    // A label that only looks like a header has a twin, or stands far down.
    auto header = std::ranges::find_if(rows, is_header);
    const bool headed =
        header - rows.begin() < 3 && std::ranges::count_if(rows, is_header) == 1 && rows.size() > 1;
    std::vector<std::string> cards;
    for (auto row = headed ? header + 1 : rows.begin(); row != rows.end(); ++row) {
        for (const std::string& label : row->cells) {
            blaming(sheet.where(*row), [&] { add_copies(cards, 1, label); });
        }
    }
    return cards;
}

}  // namespace

std::vector<std::string> read_deck_file(const InputFile& file) {
    Sheet sheet(file);
    if (has_counts_after_blanks(sheet)) sheet.split_off_last_word();
    return has_counts(sheet) ? read_counted(sheet) : read_bare(sheet);
}

}  // namespace cardlab
