#include "cards/deck_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/bare_labels.hpp"
#include "cards/deck.hpp"
#include "cards/total_rows.hpp"
#include "cards/uno_names.hpp"
#include "tables/header.hpp"
#include "tables/sheet.hpp"

namespace cardlab {
namespace {

const Sheet::Column kLabelColumn = {"label", "labels", "card", "cards", "name"};
const Sheet::Column kCountColumn = {"count", "counts", "copies", "quantity", "qty"};

bool names_column(std::string_view cell, const Sheet::Column& column) {
    return Header({std::string(cell)}).find(column).has_value();
}

bool is_counts_header(const Sheet::Row& row) {
    return row.cells.size() > 1 && Header(row.cells).find(kCountColumn);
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
        // A label that only looks like a header, such as "Word count", comes twice.
        if (names_column(count, kCountColumn)) {
            return names_column(line.substr(0, blank), kLabelColumn) ||
                   std::ranges::count(sheet.rows(), row.cells, &Sheet::Row::cells) == 1;
        }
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

void add_copies(std::vector<std::string>& cards, double copies, const std::string& label,
                unsigned most_cards) {
    if (label.empty()) throw InputError("the label is empty");
    if (copies < 0 || copies != std::floor(copies)) {
        throw InputError("the count of {} must be a whole number, not {}", in_quotes(label),
                         copies);
    }
    if (static_cast<double>(cards.size()) + copies > most_cards) {
        throw InputError("the deck passes the limit of {} cards", grouped(most_cards));
    }
    cards.insert(cards.end(), static_cast<std::size_t>(copies), label);
}

std::vector<std::string> read_counted(const Sheet& sheet, unsigned most_cards) {
    std::set<std::string> listed;
    std::vector<std::string> cards;
    for (const Sheet::Row& row :
         without_totals(sheet, sheet.data({kLabelColumn, kCountColumn}, 1))) {
        const double copies = sheet.number(row, 1, "the count");
        // The two rows may differ in a column that is not read.
        if (!listed.insert(row.cells[0]).second) {
            sheet.warn(row,
                       in_quotes(row.cells[0]) + " is listed again, and taken for the same label");
        }
        with_context(sheet.where(row),
                     [&] { add_copies(cards, copies, row.cells[0], most_cards); });
    }
    return cards;
}

// The header row of a file of labels, or null. A label that only looks like a header occurs twice,
// or far down the file.
const Sheet::Row* labels_header(const Sheet& sheet) {
    const auto& rows = sheet.rows();
    const auto is_header = [](const Sheet::Row& row) {
        return names_column(row.cells.back(), kLabelColumn);
    };
    const auto header = std::ranges::find_if(rows, is_header);
    const bool headed =
        header - rows.begin() < 3 && std::ranges::count_if(rows, is_header) == 1 && rows.size() > 1;
    return headed ? &*header : nullptr;
}

std::vector<std::string> read_bare(const Sheet& sheet, const Sheet::Row* header,
                                   unsigned most_cards) {
    const std::size_t width = header != nullptr ? header->cells.size() : 0;
    if (width > 1) {
        sheet.warn(*header, "only the column " + in_quotes(header->cells.back()) + " is read");
    }
    std::vector<std::string> cards;
    for (const Sheet::Row& row : sheet.rows()) {
        if (header != nullptr && row.line < header->line) sheet.leave_out(row, "a title");
        if (header != nullptr && row.line <= header->line) continue;
        with_context(sheet.where(row), [&] {
            if (width > 1) {
                add_copies(cards, 1, row.cells.size() == width ? row.cells.back() : "", most_cards);
            } else {
                for (const std::string& label : row.cells) add_copies(cards, 1, label, most_cards);
            }
        });
    }
    return cards;
}

// Whether the rows look like "2,cat" and "4,dog", perhaps below a title and a header.
bool has_counts_first(const Sheet& sheet) {
    const auto is_counted = [](const Sheet::Row& row) {
        return row.cells.size() == 2 && read_table_number(row.cells[0]) &&
               !read_table_number(row.cells[1]);
    };
    const auto& rows = sheet.rows();
    const std::span<const Sheet::Row> data = {std::ranges::find_if(rows, is_counted), rows.end()};
    const auto is_data = [&](const Sheet::Row& row) {
        return is_counted(row) || &row == &rows.back();
    };
    if (data.size() < 2 || rows.size() - data.size() > 2 || !std::ranges::all_of(data, is_data))
        return false;

    // "2,H" and "3,H" are a rank and a suit.
    std::set<std::string_view> labels;
    for (const Sheet::Row& row : data) labels.insert(row.cells.back());
    if (labels.size() < data.size()) return false;

    const auto first_cell = [](const Sheet::Row& row) {
        return read_table_number(row.cells[0]).value_or(-1);
    };
    const auto breaks_run = [](double above, double below) { return below != above + 1; };
    if (first_cell(data[0]) <= 1 &&
        std::ranges::adjacent_find(data, breaks_run, first_cell) == data.end()) {
        throw InputError(
            "{}: the first column could be counts or row numbers; put the header count,label or "
            "number,label above it",
            sheet.where(data[0]));
    }
    sheet.warn(data[0], "the first column is taken for the counts");
    return true;
}

// pandas writes the headers 0 and 1 for unnamed columns.
bool starts_with_column_numbers(const Sheet& sheet) {
    const auto& rows = sheet.rows();
    const std::string first = joined(rows[0].cells, ",");
    const auto has_number = [](const Sheet::Row& row) {
        return read_real(row.cells[0]).has_value();
    };
    return (first == "0" || first == "0,1") && rows.size() > 1 &&
           std::ranges::count_if(rows, has_number) == 1;
}

std::vector<std::string> read_cards(const InputFile& file, unsigned most_cards) {
    Sheet sheet(file);
    if (starts_with_column_numbers(sheet)) sheet.drop_first_row("a header");
    if (has_counts_after_blanks(sheet)) sheet.split_off_last_word();
    const Sheet::Row* const header = labels_header(sheet);
    // Under `id,card`, a number beside the id is a card and not a count.
    const bool names_no_counts =
        header != nullptr && header->cells.size() > 1 && !is_counts_header(*header);
    if (has_counts(sheet) && !names_no_counts) return read_counted(sheet, most_cards);
    if (header != nullptr) return read_bare(sheet, header, most_cards);
    if (has_counts_first(sheet)) {
        sheet.swap_columns();
        return read_counted(sheet, most_cards);
    }
    check_bare_labels(sheet);
    return read_bare(sheet, nullptr, most_cards);
}

}  // namespace

std::vector<std::string> read_deck_file(const InputFile& file, unsigned most_cards) {
    std::vector<std::string> cards = read_cards(file, most_cards);
    // Of the two Unicode spellings of an accented label, the first in the file stands for both.
    std::map<std::string, std::string> spellings;
    for (std::string& card : cards)
        card = spellings.try_emplace(composed(card), card).first->second;
    return cards;
}

}  // namespace cardlab
