#include "logs/layouts/delimited.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

std::string_view without_comment(std::string_view line) {
    if (!contains(line, "#")) return line;
    const std::string_view before_comment = line.substr(0, line.find(" # "));
    return ends_inside_quotes(before_comment) ? line : before_comment;
}

// A spreadsheet puts a whole row in quotes if it took the row for one cell.
std::string_view without_outer_quotes(std::string_view row) {
    const bool is_quoted = row.size() > 2 && row[0] == '"' && row.find('"', 1) == row.size() - 1;
    return is_quoted ? row.substr(1, row.size() - 2) : row;
}

class DelimitedRows final : public RowSource {
public:
    DelimitedRows(RowReader text, char delimiter, char prefix_end, Warn warn)
        : text_(std::move(text)),
          delimiter_(delimiter),
          prefix_end_(prefix_end),
          warn_(std::move(warn)) {}

    Row* next() override {
        const std::optional<TextRow> line = text_.next_row();
        if (!line) {
            if (text_.empty_rows() > 0)
                warn_(counted(text_.empty_rows(), "row") + " of empty cells left out");
            return nullptr;
        }
        row_.reset(line->line, line->text);
        row_.cut_off = line->cut_off;
        row_.follows_gap = line->follows_gap;
        std::string_view cells = without_comment(line->text);
        if (prefix_end_ != '\0') {
            cells = trimmed(cells);
            row_.lead = cells.substr(0, cells.rfind(prefix_end_) + 1);  // empty if there is none
            cells.remove_prefix(row_.lead.size());
        }
        row_.split(without_outer_quotes(cells), delimiter_);
        return &row_;
    }

private:
    RowReader text_;
    char delimiter_;
    char prefix_end_;
    Warn warn_;
    Row row_;
};

}  // namespace

RowStream delimited_rows(RowReader text, char delimiter, char prefix_end, Warn warn) {
    return std::make_unique<DelimitedRows>(std::move(text), delimiter, prefix_end, std::move(warn));
}

}  // namespace cardlab::logs
