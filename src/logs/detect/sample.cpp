#include "logs/detect/sample.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {
namespace {

// The fewest rows to sample, however long they are: enough to outvote a header.
constexpr std::size_t kFewestRows = 4;
constexpr std::size_t kMostRowsPassedOver = 50'000;
constexpr std::size_t kUsualBytes = std::size_t{2} << 20;
constexpr std::size_t kLongestLead = 200;

}  // namespace

Sample::Sample(RowSource& source, bool ends_log, const LogOptions& options,
               std::size_t most_cells) {
    // Rows past --rows may be of another deck, but the first few may be titles.
    const std::uint64_t most_rows =
        std::max(options.rows.value_or(Rows()).count(), 2 * kFewestRows);
    std::map<std::size_t, std::size_t> rows_by_width;
    std::size_t cells = 0;
    std::size_t bytes = 0;
    std::size_t passed_over = 0;
    bool follows_gap = false;
    const auto wants_more = [&] {
        if (passed_over == kMostRowsPassedOver || bytes > kMaxRowBytes) return false;
        return rows.size() < kFewestRows ||
               (cells < most_cells && bytes < kUsualBytes && rows.size() < most_rows);
    };
    for (const Row* row = nullptr; wants_more() && (row = source.next()) != nullptr;) {
        bytes += row->text.size();
        remarks += static_cast<std::size_t>(row->is_remark);
        follows_gap = follows_gap || row->follows_gap || row->is_remark;
        const bool is_stump = row->cut_off && !rows.empty() &&
                              (!ends_log || row->cells.size() < rows.back().cells.size());
        if (row->is_remark || is_stump || row->cells.empty() || holds_nothing(row->cells)) {
            ++passed_over;
            continue;
        }
        // Many short rows are no more telling than fewer long ones.
        cells += std::max(row->cells.size(), std::size_t{64}) + row->text.size() / 64;
        rows.push_back({row->line,
                        {},
                        std::string(row->lead.substr(0, kLongestLead)),
                        std::exchange(follows_gap, false)});
        for (const std::string_view cell : row->cells)
            rows.back().cells.push_back(plain_label(cell));
        ++rows_by_width[row->cells.size()];
    }
    // By cells rather than rows, so that a few lines of title do not outvote one long draw.
    const auto cells_in_all = [](const auto& entry) { return entry.first * entry.second; };
    if (!rows.empty()) width = std::ranges::max_element(rows_by_width, {}, cells_in_all)->first;
}

Labels Sample::cells_in(Columns columns) const {
    Labels cells;
    for (const SampleRow& row : rows) {
        if (2 * row.cells.size() <= width && !std::ranges::all_of(row.cells, is_plain_card))
            continue;
        for (std::size_t at = columns.begin; at < std::min(columns.end, row.cells.size()); ++at)
            cells.push_back(row.cells[at]);
    }
    return cells;
}

std::size_t Sample::rows_with_lead() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const SampleRow& row) { return !row.lead.empty(); }));
}

bool mostly(std::span<const std::string> cells, const IsCard& holds) {
    return 2 * std::ranges::count_if(cells, holds) >= std::ssize(cells);
}

IsCard is_in(const Deck& deck) {
    return [index = std::make_shared<const LabelIndex>(deck.labels())](std::string_view cell) {
        return index->find(cell).has_value();
    };
}

IsCard is_number_up_to(std::uint64_t largest) {
    return [largest](std::string_view cell) {
        return is_whole_number(cell) && read_count(cell).value_or(largest + 1) <= largest;
    };
}

bool is_row_number(const Labels& cells) {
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

bool is_plain_card(std::string_view cell) {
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
