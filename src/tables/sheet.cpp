#include "tables/sheet.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "tables/cells.hpp"
#include "tables/header.hpp"
#include "tables/row_reader.hpp"

namespace cardlab {
namespace {

std::vector<std::string> cells_of(std::string_view line, char delimiter) {
    std::vector<std::string_view> views;
    split_cells(line, delimiter, views);
    std::vector<std::string> cells;
    cells.reserve(views.size());
    for (const std::string_view view : views) {
        // A line break in a cell is there for the spreadsheet's layout.
        cells.push_back(replaced(replaced(view, "\"\"", "\""), "\n", " "));
    }
    return cells;
}

// A JSON list becomes its items, and a list of lists a line for each. Other text stays as it is.
std::string without_list_brackets(const std::string& text) {
    if (!trimmed(text).starts_with('[') || !trimmed(text).ends_with(']')) return text;
    std::string plain;
    int depth = 0;
    bool quoted = false;
    bool after_row = false;
    for (const char c : text) {
        quoted = quoted != (c == '"');
        if (!quoted && (c == '[' || c == ']')) {
            depth += c == '[' ? 1 : -1;
            after_row = c == ']';
            if (after_row) plain += '\n';
        } else if (!after_row) {
            plain += (c == '\n' || c == '\r') && depth > 1 ? ' ' : c;
        }
    }
    return plain;
}

// Splits the file into rows, each with its whole line as one cell.
std::vector<Sheet::Row> lines_of(const InputFile& file, std::size_t most_rows) {
    const std::string text = without_list_brackets(*file.text);
    RowReader reader(memory_bytes(text));
    std::vector<Sheet::Row> lines;
    while (const auto row = with_context(file.name, [&] { return reader.next_row(); })) {
        const std::string_view line = row->text;
        const bool is_excel_hint = line.size() == 5 && line.starts_with("sep=");
        const bool is_markdown_fence = line.starts_with("```");
        if (is_excel_hint || is_markdown_fence || line == "\x1a") continue;
        if (lines.size() == most_rows) {
            throw InputError("{}: more than {} rows", file.name, grouped(most_rows));
        }
        lines.push_back({row->line, {replaced(line, "\uff0c", ",")}});
    }
    return lines;
}

// The comma is tried last, because it is also a decimal mark. '\n' stands for no separator.
char separator_of(const std::vector<Sheet::Row>& lines) {
    std::vector<std::string_view> cells;
    for (const char candidate : {'\t', ';', '|', ','}) {
        std::size_t cut = 0;
        for (const Sheet::Row& line : lines) {
            split_cells(line.cells[0], candidate, cells);
            if (cells.size() > 1 || trimmed(line.cells[0]).ends_with(candidate)) ++cut;
        }
        if (candidate == ',' ? cut > 0 : 2 * cut >= lines.size()) return candidate;
    }
    return '\n';
}

void drop_empty_columns(std::vector<Sheet::Row>& rows) {
    std::vector<bool> used;
    for (const Sheet::Row& row : rows) {
        used.resize(std::max(used.size(), row.cells.size()));
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            used[at] = used[at] || !row.cells[at].empty();
        }
    }
    for (Sheet::Row& row : rows) {
        std::vector<std::string> kept;
        for (std::size_t at = 0; at < row.cells.size(); ++at) {
            if (used[at]) kept.push_back(std::move(row.cells[at]));
        }
        row.cells = std::move(kept);
    }
}

// pandas and R number the rows, in a first column that has no name.
void drop_row_numbers(std::vector<Sheet::Row>& rows) {
    if (rows.size() < 2 || !rows[0].cells[0].empty()) return;
    const std::size_t first = rows[1].cells[0] == "1" ? 1 : 0;
    for (std::size_t at = 1; at < rows.size(); ++at) {
        if (rows[at].cells.size() < 2 || rows[at].cells[0] != std::to_string(first + at - 1)) {
            return;
        }
    }
    for (Sheet::Row& row : rows) row.cells.erase(row.cells.begin());
}

// 1,000 and 1.000 are a thousand or one, depending on where the file was saved.
bool could_group_thousands(std::string_view number, char mark) {
    return contains(number, {&mark, 1}) && has_valid_digit_groups(number, mark) &&
           std::ranges::all_of(number, [&](char c) { return is_digit(c) || c == mark; });
}

bool shows_decimal_mark(const std::vector<Sheet::Row>& rows, char mark) {
    return std::ranges::any_of(rows, [&](const Sheet::Row& row) {
        return std::ranges::any_of(row.cells, [&](const std::string& cell) {
            return contains(cell, {&mark, 1}) && read_table_number(cell) &&
                   !could_group_thousands(cell, mark);
        });
    });
}

// The index in `row` of each column's name, if the row names them all.
std::optional<std::vector<std::size_t>> header_places(const Sheet::Row& row,
                                                      const std::vector<Sheet::Column>& columns) {
    const Header header(row.cells);
    std::vector<std::size_t> places;
    for (const Sheet::Column& names : columns) {
        const Header::Column place = header.find(names);
        if (!place) return std::nullopt;
        places.push_back(*place);
    }
    return places;
}

}  // namespace

Sheet::Sheet(InputFile file, std::size_t most_rows)
    : file_(std::move(file)), rows_(lines_of(file_, most_rows)) {
    const char separator = separator_of(rows_);
    for (Row& row : rows_) row.cells = cells_of(row.cells[0], separator);
    std::erase_if(rows_, [](const Row& row) { return row.cells.empty(); });
    if (rows_.empty()) throw InputError("{}: the file has no rows", file_.name);
    drop_empty_columns(rows_);
    drop_row_numbers(rows_);
    find_decimal_marks();
}

void Sheet::split_off_last_word() {
    if (std::ranges::any_of(rows_, [](const Row& row) { return row.cells.size() > 1; })) return;
    for (Row& row : rows_) {
        std::string line = row.cells[0];
        if (const auto blank = line.find_last_of(" \t"); blank != std::string::npos) {
            line[blank] = '\n';
        }
        row.cells = cells_of(line, '\n');
    }
    find_decimal_marks();
}

void Sheet::swap_columns() {
    for (Row& row : rows_) {
        if (row.cells.size() == 2) std::swap(row.cells[0], row.cells[1]);
    }
}

void Sheet::find_decimal_marks() {
    has_decimal_points_ = shows_decimal_mark(rows_, '.');
    has_decimal_commas_ = shows_decimal_mark(rows_, ',');
}

void Sheet::drop_first_row(std::string_view as) {
    leave_out(rows_.front(), as);
    rows_.erase(rows_.begin());
}

std::vector<Sheet::Row> Sheet::data(const std::vector<Column>& columns, std::size_t numeric) const {
    std::vector<std::size_t> places(columns.size());
    std::iota(places.begin(), places.end(), std::size_t{0});
    std::size_t width = columns.size();
    bool past_header = false;
    std::vector<Row> data;
    for (const Row& row : rows_) {
        if (const auto named = header_places(row, columns)) {
            places = *named;
            width = row.cells.size();
            past_header = true;
            continue;
        }
        past_header = past_header || (row.cells.size() > places[numeric] &&
                                      read_table_number(row.cells[places[numeric]]));
        if (!past_header) {
            leave_out(row, "a title or header");
            continue;
        }
        if (row.cells.size() <= std::ranges::max(places) || row.cells.size() > width) {
            std::vector<std::string> names;
            for (const Column& column : columns) names.emplace_back(column[0]);
            throw InputError("{}: expected {}, not {}", where(row), joined(names, ","),
                             in_quotes(joined(row.cells, ",")));
        }
        data.push_back({row.line, {}});
        for (const std::size_t place : places) data.back().cells.push_back(row.cells[place]);
    }
    if (data.empty()) {
        throw InputError("{}: no row has a number for {}", file_.name, columns[numeric][0]);
    }
    return data;
}

std::string Sheet::where(const Row& row) const {
    return fmt::format("{}:{}", file_.name, row.line);
}

void Sheet::warn(const Row& row, std::string_view message) const {
    file_.warn(fmt::format("{}: {}", where(row), message));
}

void Sheet::leave_out(const Row& row, std::string_view as) const {
    warn(row, fmt::format("left out as {}: {}", as, in_quotes(joined(row.cells, ","))));
}

double Sheet::number(const Row& row, std::size_t column, std::string_view what) const {
    std::string text = row.cells[column];
    if (could_group_thousands(text, ',') && !has_decimal_commas_) {
        if (!has_decimal_points_) {
            throw InputError(
                "{}: {} could have a decimal comma or group thousands; write it without the comma",
                where(row), in_quotes(text));
        }
        text = replaced(text, ",", "");
    } else if (could_group_thousands(text, '.') && has_decimal_commas_ && !has_decimal_points_) {
        text = replaced(text, ".", "");
    }
    const std::optional<double> value = read_table_number(text);
    if (!value) {
        throw InputError("{}: {} must be a number, not {}", where(row), what,
                         in_quotes(row.cells[column]));
    }
    return *value;
}

}  // namespace cardlab
