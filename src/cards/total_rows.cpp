#include "cards/total_rows.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cards/label.hpp"

namespace cardlab {
namespace {

// Words that mark a total wherever they stand in a label.
constexpr std::string_view kTotalWords =
    "total totals subtotal summe gesamt insgesamt totale totaal итого "
    "всего 合计 总计 总数 合計 總計 합계";
// Words that mark a total only when alone, since "dim sum" is a label.
constexpr std::string_view kSumWords = "sum somme suma soma summa";
// Words that mark a total only in the last row, and only if the label has no other words, since
// "number" and "wild cards" are labels.
constexpr std::string_view kWholeDeckWords =
    "all altogether everything overall whole full deck cards size count number sum of in the";
// The fewest rows above an unnamed total. Among fewer, a card's count is often the sum by chance,
// as in 2, 2, 4.
constexpr std::size_t kRowsForSumAlone = 4;

}  // namespace

bool is_called_a_total(std::string_view label, bool ends_list) {
    std::string plain = lowercase(narrowed(label));
    std::ranges::replace_if(
        plain,
        [](char c) {
            return contains("():=_-.*", {&c, 1});
        },
        ' ');
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, "");
    const auto is_among = [](std::string_view list) {
        return [list](std::string_view word) {
            return std::ranges::count(split(list, ' '), word) > 0;
        };
    };
    if (words.empty()) return label.empty();
    return std::ranges::any_of(words, is_among(kTotalWords)) ||
           std::ranges::all_of(words, is_among(kSumWords)) ||
           (ends_list && std::ranges::all_of(words, is_among(kWholeDeckWords)));
}

std::vector<Sheet::Row> without_totals(const Sheet& sheet, std::vector<Sheet::Row> rows) {
    std::vector<double> counts;
    for (const Sheet::Row& row : rows) counts.push_back(sheet.number(row, 1, "the count"));
    const double all = std::reduce(counts.begin(), counts.end());

    std::vector<Sheet::Row> kept;
    double above = 0;
    double since_total = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::string& label = rows[at].cells[0];
        const bool ends_list = at + 1 == rows.size() && kept.size() > 1;
        const bool sums_above =
            counts[at] > 0 && (counts[at] == above || counts[at] == since_total);
        const bool sums_below = at == 0 && rows.size() > 2 && 2 * counts[at] == all;
        const bool is_named = is_called_a_total(label, ends_list && sums_above);
        const bool ends_with_sum = ends_list && sums_above && !is_known_card(label);
        if (is_named ? sums_above || sums_below
                     : ends_with_sum && kept.size() >= kRowsForSumAlone) {
            sheet.leave_out(
                rows[at],
                is_named
                    ? "a total"
                    : "a total, being the sum of the rows above (if it is a card, move it up)");
            since_total = 0;
            continue;
        }
        if (ends_with_sum) {
            sheet.warn(rows[at], in_quotes(label) +
                                     " is taken for a card, though its count is the sum of those "
                                     "above; if it is a total, call it Total");
        } else if (is_named && !label.empty()) {
            sheet.warn(rows[at],
                       in_quotes(label) +
                           " is taken for a card, since its count is not the sum of the others");
        }
        above += counts[at];
        since_total += counts[at];
        kept.push_back(std::move(rows[at]));
    }
    return kept;
}

}  // namespace cardlab
