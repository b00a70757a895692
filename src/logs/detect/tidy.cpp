#include "logs/detect/tidy.hpp"

#include <set>
#include <vector>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/detect/text_format.hpp"

namespace cardlab::logs {
namespace {

// The likeliest first.
constexpr std::string_view kRunNames =
    "run shuffle trial deal epoch iteration game round sample seed draw deck session";
constexpr std::string_view kPlaceNames = "place position pos slot order index idx step";
constexpr std::string_view kCardNames = "card label item song track ball value element number";
constexpr std::size_t kRowsSearchedForRuns = 2000;

std::optional<std::string> column_called(std::string_view names, const Header& header) {
    for (const std::string_view name : split(names, ' ')) {
        const Header::Column column = header.find_by_first_word(name);
        // A name with a comma was cut at the wrong delimiter.
        if (column && header.cells()[*column].find_first_of(",;+") == std::string::npos)
            return header.cells()[*column];
    }
    return std::nullopt;
}

std::optional<std::string> tidy_columns_of(const Header& header) {
    const auto run = column_called(kRunNames, header);
    const auto place = column_called(kPlaceNames, header);
    const auto card = column_called(kCardNames, header);
    if (!run || !card) return std::nullopt;
    return *run + "," + (place ? *place + "," : "") + *card;
}

std::optional<std::string> tidy_columns_in_header(const TextFormat& lines, const LogText& text,
                                                  const LogOptions& options) {
    constexpr int kRowsTried = 5;
    constexpr std::size_t kLongestHeader = 500;
    if (lines.syntax == Syntax::kJson) return tidy_columns_of(Header(lines.json.keys));
    for (const TextFormat& format : with_each_delimiter(lines, options)) {
        const RowStream rows = text.early_rows(format);
        for (int tried = 0; tried < kRowsTried; ++tried) {
            const Row* const row = rows->next();
            if (row == nullptr || row->text.size() > kLongestHeader) break;
            if (auto list = tidy_columns_of(Header({row->cells.begin(), row->cells.end()})))
                return list;
        }
    }
    return std::nullopt;
}

// Without a header: three columns, of which the first stands still while the second counts.
bool counts_places_within_runs(const Sample& sample) {
    std::size_t steps = 0;
    for (std::size_t at = 1; at < sample.rows.size() && sample.width == 3; ++at) {
        const Labels& above = sample.rows[at - 1].cells;
        const Labels& row = sample.rows[at].cells;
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
bool has_runs(RowSource& selected) {
    std::set<std::string, std::less<>> seen;
    std::string last;
    std::size_t rows = 0;
    std::size_t going_on = 0;
    std::size_t coming_back = 0;
    for (const Row* row = nullptr;
         rows < kRowsSearchedForRuns && (row = selected.next()) != nullptr;) {
        if (row->is_remark || row->cells.empty()) continue;
        ++rows;
        const std::string_view run = row->cells[0];
        going_on += static_cast<std::size_t>(run == last);
        coming_back += static_cast<std::size_t>(!seen.emplace(run).second && run != last);
        last = run;
    }
    if (coming_back > going_on) {
        throw InputError(
            "the rows of each run are scattered; sort the table by run, or pass --layout rows");
    }
    return 3 * going_on >= rows && going_on > 0;
}

}  // namespace

std::optional<TextFormat> find_tidy(const TextFormat& lines, const LogText& text,
                                    const LogOptions& options) {
    const bool is_asked_for = options.layout == LayoutKind::kTidy;
    std::optional<std::string> list =
        options.columns ? options.columns->text() : options.column_list;
    if (!list->empty() && !is_asked_for) return std::nullopt;
    if (list->empty()) list = tidy_columns_in_header(lines, text, options);
    if (!list && (is_asked_for || counts_places_within_runs(early_sample(text, lines, options))))
        list = "1-3";
    if (!list) return std::nullopt;

    TextFormat format = with_selection(lines, *list, text, options);
    const std::size_t columns = format.selection ? format.selection->size() : 0;
    if (columns != 2 && columns != 3)
        throw InputError("--layout tidy takes --columns RUN,PLACE,CARD or RUN,CARD");
    if (!has_runs(*text.early_rows(format)) && !is_asked_for) return std::nullopt;
    format.is_tidy = true;
    return format;
}

}  // namespace cardlab::logs
