#include "logs/sample.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

// The fewest rows to sample, however long they are: enough to outvote a header.
constexpr std::size_t kFewestRows = 4;

}  // namespace

Sample::Sample(std::string_view start, bool whole, Syntax guess, const LogOptions& options,
               std::size_t most_cells)
    : syntax(guess) {
    Records records(memory_bytes(start), syntax.opening, options.skip_rows.value_or(0));
    std::vector<std::string_view> cells;
    std::map<std::size_t, std::size_t> rows_by_width;
    for (std::size_t taken = 0; taken < most_cells || rows.size() < kFewestRows;) {
        const std::optional<Record> record = records.next();
        // A few more than --rows asks for, since some may be titles.
        if (!record || (options.rows && rows.size() > kFewestRows &&
                        rows.size() - kFewestRows > options.rows->count()))
            break;
        texts_outside += static_cast<std::size_t>(record->outside_lists);
        if (record->outside_lists) continue;
        syntax.split(record->text, cells);
        if (holds_nothing(cells)) continue;  // it tells nothing of the layout
        // Many short rows are no more telling than fewer long ones.
        taken += std::max(cells.size(), std::size_t{64}) + record->text.size() / 64;
        const bool is_stump =
            record->cut_off &&
            (syntax.opening != kLines ||
             (!rows.empty() && (!whole || cells.size() < rows.back().cells.size())));
        if (is_stump || cells.empty()) continue;
        rows.push_back({record->line, {}});
        for (const std::string_view cell : cells) rows.back().cells.push_back(plain_label(cell));
        ++rows_by_width[cells.size()];
        lines = record->line - records.line_shift() - options.skip_rows.value_or(0);
    }
    // By cells rather than rows, so that a few lines of title do not outvote one long draw.
    const auto cells_in = [](const auto& entry) { return entry.first * entry.second; };
    if (!rows.empty()) width = std::ranges::max_element(rows_by_width, {}, cells_in)->first;
}

std::vector<std::string> Sample::column(std::size_t at) const {
    std::vector<std::string> cells;
    for (const SampleRow& row : rows) {
        if (at < row.cells.size()) cells.push_back(row.cells[at]);
    }
    return cells;
}

const Sample& cleanest_of(const std::vector<Sample>& samples) {
    return *std::ranges::max_element(samples, {}, [](const Sample& sample) {
        if (sample.syntax.delimiter == kAnySeparator) return std::numeric_limits<long>::min();
        long score = 0;
        for (const SampleRow& row : sample.rows) {
            for (const std::string& cell : row.cells) score += looks_miscut(cell) ? -2 : 1;
        }
        // By the row, since samples of long rows have fewer; a stray bracket makes too few to
        // count.
        return 100 * score / std::max<long>(std::ssize(sample.rows), 20);
    });
}

bool is_row_number(const std::vector<std::string>& cells) {
    std::ptrdiff_t ups = 0;
    std::ptrdiff_t downs = 0;
    for (std::size_t at = 1; at < cells.size(); ++at) {
        const auto before = read_count(cells[at - 1]);
        const auto after = read_count(cells[at]);
        ups += static_cast<int>(before && after && *after == *before + 1);
        downs += static_cast<int>(before && after && *before == *after + 1);
    }
    const std::ptrdiff_t steps = std::max(ups, downs);
    return steps >= 3 && 10 * steps >= 9 * (std::ssize(cells) - 2);
}

bool is_whole_number(std::string_view cell) {
    return !cell.empty() && std::ranges::all_of(cell, is_digit);
}

bool is_plain_card(const std::string& cell) {
    return read_real(cell) || is_known_card(cell);
}

bool looks_like_log_text(std::string_view cell) {
    const auto digits_around = [&](char mark) {
        std::ptrdiff_t count = 0;
        for (std::size_t at = 1; at + 1 < cell.size(); ++at) {
            count += static_cast<int>(cell[at] == mark && is_digit(cell[at - 1]) &&
                                      is_digit(cell[at + 1]));
        }
        return count;
    };
    return cell.ends_with(':') || cell.starts_with('[') ||
           (contains(cell, "=") && !cell.ends_with(')')) || digits_around(':') > 0 ||
           digits_around('-') > 1 || digits_around('/') > 1 || digits_around('.') > 1;
}

bool looks_miscut(std::string_view cell) {
    return cell.find_first_of(",;|\t\n[]") != std::string_view::npos || contains(cell, ": ") ||
           std::ranges::count(cell, '(') != std::ranges::count(cell, ')') ||
           std::ranges::count(cell, '{') != std::ranges::count(cell, '}') ||
           std::ranges::count(cell, '"') % 2 == 1;
}

}  // namespace cardlab::logs
