#include "logs/column_selection.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "logs/sample.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kRowsSearchedForHeader = 30;

std::optional<std::size_t> column_named(std::string_view name, Cells header) {
    const auto found = std::ranges::find_if(header, [&](std::string_view cell) {
        return !cell.empty() && same_name(cell, trimmed(name));
    });
    return found == header.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - header.begin());
}

// A name may hold a dash itself, so each one is tried.
std::optional<Columns> columns_named(std::string_view part, Cells header) {
    if (const std::optional<Columns> numbered = Columns::parse(part)) return numbered;
    if (const auto column = column_named(part, header)) return Columns{*column, *column + 1};
    for (std::size_t dash = 0; (dash = part.find('-', dash + 1)) != std::string_view::npos;) {
        const auto first = column_named(part.substr(0, dash), header);
        if (first && dash + 1 == part.size()) return Columns{*first};
        const auto last = column_named(part.substr(dash + 1), header);
        if (first && last && first > last) {
            throw InputError("--columns {}: the first stands after the last", in_quotes(part));
        }
        if (first && last) return Columns{*first, *last + 1};
    }
    return std::nullopt;
}

// One cell may hold a whole draw, as "04 17 23" or "4-17-23-30" does.
std::vector<std::string> numbers_in(const std::string& cell) {
    const std::string spaced = std::ranges::count(cell, '-') > 2 ? replaced(cell, "-", " ") : cell;
    std::vector<std::string_view> parts;
    split_cells(spaced, kAnySeparator, parts);
    if (parts.size() < 2 || !std::ranges::all_of(parts, is_whole_number)) return {cell};
    return {parts.begin(), parts.end()};
}

}  // namespace

ColumnSelection::ColumnSelection(std::string_view list, const LogText& text)
    : syntax_(syntax_of_lines(text)) {
    std::optional<std::string> unknown = resolve(list, {});
    std::vector<std::string> names;
    std::size_t most_resolved = items_.size();
    Records lines = text.early_lines();
    std::vector<std::string_view> cells;
    for (unsigned tried = 0; unknown && tried < kRowsSearchedForHeader; ++tried) {
        const std::optional<Record> line = lines.next();
        if (!line) break;
        // Names with blanks in them can make the wrong separator look best.
        for (const char delimiter : {syntax_.delimiter, ',', ';', '\t'}) {
            if (text.options.delimiter && delimiter != syntax_.delimiter) continue;
            const Syntax syntax = {.delimiter = delimiter};
            syntax.split(line->text, cells);
            const std::optional<std::string> lacks = resolve(list, cells);
            if (!lacks) {
                syntax_ = syntax;
                header_line_ = line->line;
                header_ = line->text;
                return;
            }
            if (items_.size() > most_resolved || (tried == 0 && cells.size() > names.size())) {
                most_resolved = items_.size();
                unknown = lacks;
                names.assign(cells.begin(), cells.end());
            }
        }
    }
    if (unknown) throw InputError("--columns: {}", unknown_name("column", *unknown, names));
}

std::optional<std::string> ColumnSelection::resolve(std::string_view list, Cells header) {
    items_.clear();
    for (const std::string_view item : split(list, ',')) {
        bool joins_last = false;
        for (const std::string_view part : split(item, '+')) {
            const std::optional<Columns> columns = columns_named(trimmed(part), header);
            if (!columns) return std::string(part);
            items_.push_back({*columns, std::exchange(joins_last, true)});
        }
    }
    return std::nullopt;
}

std::size_t ColumnSelection::size() const {
    std::size_t cells = 0;
    for (const Item& item : items_)
        cells += item.joins_last ? 0 : std::min(item.columns.size(), kMaxRowBytes);
    return cells;
}

bool ColumnSelection::is_heading(const Record& line) const {
    return line.line <= header_line_ || line.text == header_;
}

std::vector<std::string> ColumnSelection::cells_of(const Record& line) const {
    std::vector<std::string_view> cells;
    syntax_.split(line.text, cells);
    std::vector<std::string> picked;
    for (const auto& [columns, joins_last] : items_) {
        for (std::size_t at = columns.begin; at < std::min(columns.end, cells.size()); ++at) {
            if (joins_last && !picked.empty()) {
                picked.back().append(" ").append(cells[at]);
            } else {
                picked.emplace_back(cells[at]);
            }
        }
    }
    if (picked.size() == 1 && items_.size() == 1) picked = numbers_in(picked[0]);
    if (picked.empty() || (cells[0] != picked[0] && is_summary_row(Cells(cells).first(1)))) {
        picked.assign(cells.begin(), cells.end());
    }
    return picked;
}

LogText with_picked_columns(const LogText& text) {
    LogText rows = rewritten(text, [picks = ColumnSelection(text.options.picks, text)](
                                       const Record* line, std::string& out) {
        if (line != nullptr && !picks.is_heading(*line))
            write_row(out, line->line, picks.cells_of(*line));
    });
    // A list of numbers says nothing of a header.
    if (!text.options.skip_rows && std::ranges::none_of(text.options.picks, is_letter))
        rows.options.skip_rows.reset();
    return rows;
}

}  // namespace cardlab::logs
