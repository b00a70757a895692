#include "logs/tidy.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "logs/column_selection.hpp"
#include "logs/sample.hpp"

namespace cardlab::logs {
namespace {

// The likeliest first.
constexpr std::string_view kRunNames =
    "run shuffle trial deal epoch iteration game round sample seed draw deck";
constexpr std::string_view kPlaceNames = "place position pos slot order index idx step";
constexpr std::string_view kCardNames = "card label item song track ball value element number";
constexpr std::size_t kRowsSearched = 2000;
constexpr std::size_t kCellsSearched = 12'800;

// "run" also finds run_id and "Run No".
std::optional<std::string> column_called(std::string_view names, Cells header) {
    for (const std::string_view name : split(names, ' ')) {
        for (const std::string_view cell : header) {
            const std::string lower = lowercase(cell);
            const std::string_view rest =
                std::string_view(lower).substr(std::min(name.size(), lower.size()));
            const bool ends_well = rest.empty() || (!is_letter(rest[0]) && !is_digit(rest.back()));
            if (lower.starts_with(name) && ends_well) return std::string(cell);
        }
    }
    return std::nullopt;
}

std::optional<std::string> picks_from_header(const LogText& text) {
    Records lines = text.early_lines();
    std::vector<std::string_view> header;
    for (int tried = 0; tried < 5; ++tried) {
        const std::optional<Record> line = lines.next();
        if (!line || line->text.size() > 500) break;
        for (const char delimiter : {',', ';', '\t', '|', ' '}) {
            Syntax{.delimiter = delimiter}.split(line->text, header);
            const auto run = column_called(kRunNames, header);
            const auto place = column_called(kPlaceNames, header);
            const auto card = column_called(kCardNames, header);
            if (run && card && header.size() > 1)
                return *run + "," + (place ? *place + "," : "") + *card;
        }
    }
    return std::nullopt;
}

// Without a header: three columns, of which the first stands still while the second counts.
bool counts_places_within_runs(const LogText& text) {
    const Sample sample(text.start(), text.start_is_all(), syntax_of_lines(text), text.options,
                        kCellsSearched);
    std::size_t steps = 0;
    for (std::size_t at = 1; at < sample.rows.size() && sample.width == 3; ++at) {
        const std::vector<std::string>& above = sample.rows[at - 1].cells;
        const std::vector<std::string>& row = sample.rows[at].cells;
        if (above.size() != 3 || row.size() != 3) continue;
        const std::optional<std::uint64_t> place = read_count(row[1]);
        const std::optional<std::uint64_t> last = read_count(above[1]);
        steps += static_cast<std::size_t>(
            place && last &&
            (row[0] == above[0] ? *place == *last + 1 : *place <= 1 && *last > *place));
    }
    return steps >= 10 && steps + 3 >= sample.rows.size();
}

// Whether most rows go on with the run above. Runs that are scattered would need the whole file in
// memory.
bool has_runs(const ColumnSelection& picks, const LogText& text) {
    Records lines = text.early_lines();
    std::set<std::string> seen;
    std::string last;
    std::size_t rows = 0;
    std::size_t going_on = 0;
    std::size_t coming_back = 0;
    for (std::optional<Record> line; rows < kRowsSearched && (line = lines.next());) {
        const std::vector<std::string> cells = picks.cells_of(*line);
        if (picks.is_heading(*line) || cells.empty()) continue;
        ++rows;
        going_on += static_cast<std::size_t>(cells[0] == last);
        coming_back += static_cast<std::size_t>(!seen.insert(cells[0]).second && cells[0] != last);
        last = cells[0];
    }
    if (coming_back > going_on) {
        throw InputError(
            "the rows of each run are scattered; sort the table by run, or pass --layout rows");
    }
    return 3 * going_on >= rows && going_on > 0;
}

class TidyRewriter {
public:
    explicit TidyRewriter(ColumnSelection picks) : picks_(std::move(picks)) {}

    void operator()(const Record* line, std::string& rows) {
        if (line != nullptr && picks_.is_heading(*line)) return;
        std::vector<std::string> cells =
            line != nullptr ? picks_.cells_of(*line) : std::vector<std::string>();
        if (cells.empty() || cells[0] != run_ || cards_.size() > kMaxLogCards) finish_run(rows);
        if (cells.empty()) return;
        if (cards_.empty()) first_line_ = line->line;
        run_ = cells[0];
        const std::optional<double> place = picks_.size() == 3 && cells.size() > 1
                                                ? read_real(cells[1])
                                                : static_cast<double>(cards_.size());
        if (cells.size() == picks_.size() && place) {
            cards_.push_back({*place, std::move(cells.back())});
        } else if (cards_.empty()) {
            write_row(rows, line->line, cells);  // for the reader to judge
        } else {
            cards_.push_back({place.value_or(-1), "(none)"});
        }
    }

private:
    struct Placed {
        double place;
        std::string card;
    };

    void finish_run(std::string& rows) {
        if (cards_.empty()) return;
        std::ranges::stable_sort(cards_, {}, &Placed::place);
        std::vector<std::string_view> cards;
        for (const Placed& placed : cards_) cards.push_back(placed.card);
        if (std::ranges::adjacent_find(cards_, {}, &Placed::place) == cards_.end()) {
            write_row(rows, first_line_, cards);
        } else {
            write_failed_row(rows, first_line_, "two cards have one place");
        }
        cards_.clear();
    }

    ColumnSelection picks_;
    std::string run_;
    std::uint64_t first_line_ = 0;
    std::vector<Placed> cards_;
};

}  // namespace

std::optional<LogText> tidy_as_rows(const LogText& text, const Warn& warn) {
    const LogOptions& options = text.options;
    const bool is_asked_for = options.shape == LayoutKind::kTidy;
    std::optional<std::string> list = options.columns ? options.columns->text() : options.picks;
    if (!list->empty() && !is_asked_for) return std::nullopt;
    if (list->empty()) list = picks_from_header(text);
    if (!list && (is_asked_for || counts_places_within_runs(text))) list = "1-3";
    if (!list) return std::nullopt;

    const ColumnSelection picks(*list, text);
    if (picks.size() != 2 && picks.size() != 3) {
        throw InputError("--layout tidy takes --columns RUN,PLACE,CARD or RUN,CARD");
    }
    if (!has_runs(picks, text) && !is_asked_for) return std::nullopt;
    if (!is_asked_for) {
        warn(fmt::format("it is read as a tidy table, with --columns {}; --layout overrides this",
                         printable(*list)));
    }
    return rewritten(text, TidyRewriter(picks));
}

}  // namespace cardlab::logs
