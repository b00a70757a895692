// The early rows of a log under one format, from which detection draws its evidence.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "logs/layouts/odd_rows.hpp"
#include "logs/options.hpp"

namespace cardlab::logs {

// Enough to judge a format by, and enough to see nearly every label of a large deck.
constexpr std::size_t kSmallSample = 12'000;
constexpr std::size_t kLargeSample = 1'000'000;

// This many independent draws from as many cards all differ once in 18,600 times, so a run of this
// many distinct cards is taken for a shuffle.
constexpr std::size_t kFewestForOneShuffle = 12;

using Labels = std::vector<std::string>;
using IsCard = std::function<bool(std::string_view)>;

struct SampleRow {
    std::uint64_t line = 0;
    Labels cells;  // as plain labels
    std::string lead;
    bool follows_gap = false;  // or a remark

    // The row must reach that far.
    std::span<const std::string> in(Columns columns) const {
        return std::span(cells).subspan(columns.begin, columns.size());
    }
};

struct Sample {
    std::vector<SampleRow> rows;
    std::size_t width = 0;  // the length of row that accounts for the most cells
    std::size_t remarks = 0;

    // Takes rows until they hold about `most_cells`. `ends_log` is false if the source is only the
    // start of the text, whose last row may then be a stump.
    Sample(RowSource& source, bool ends_log, const LogOptions& options, std::size_t most_cells);

    // From the rows that reach that far, less short rows of words, which are titles or headings.
    Labels cells_in(Columns columns) const;
    Labels column(std::size_t at) const { return cells_in({at, at + 1}); }
    std::size_t rows_with_lead() const;
};

std::size_t count_different(const auto& cells) {
    return std::unordered_set<std::string_view>(cells.begin(), cells.end()).size();
}

// How often the commonest value comes.
template <class Value>
std::size_t most_alike(const std::vector<Value>& values) {
    std::map<Value, std::size_t> counts;
    std::size_t most = 0;
    for (const Value& value : values) most = std::max(most, ++counts[value]);
    return most;
}

// Whether at least half of the cells pass. True if there are none.
bool mostly(std::span<const std::string> cells, const IsCard& holds);
IsCard is_in(const Deck& deck);
IsCard is_number_up_to(std::uint64_t largest);

bool is_row_number(const Labels& column);
// A number or a playing card, which looks like a card whatever the deck.
bool is_plain_card(std::string_view cell);
// "deck:", "t=3", "[INFO]", a date or a time.
bool looks_like_log_text(std::string_view cell);
// Whether the cell still holds a separator or bracket, which shows that the row was cut wrongly.
bool looks_miscut(std::string_view cell);

}  // namespace cardlab::logs
