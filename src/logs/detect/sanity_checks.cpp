#include "logs/detect/sanity_checks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "logs/layouts/lists.hpp"

namespace cardlab::logs {

void refuse_abridged_lists(const Sample& sample) {
    for (const SampleRow& row : sample.rows) {
        if (row.cells.size() <= 2) continue;
        for (const std::string& cell : row.cells) refuse_abridgment(cell, row.line);
    }
}

void refuse_deck_in_one_column(const Sample& sample, std::size_t column, unsigned cards) {
    Labels cells = sample.column(column);
    if (cards < kFewestForOneShuffle || cells.size() < cards) return;
    cells.resize(cards);
    if (count_different(cells) < cards) return;
    throw InputError(
        "lines {} to {} hold one card each, and none twice; if that is a shuffle pass --layout "
        "across, and if they are single draws pass --first 1",
        sample.rows[0].line, sample.rows[cards - 1].line);
}

void warn_of_unmoving_ends(const WholeDeck& found, const Warn& warn) {
    if (found.rows.size() < 30) return;
    for (const std::size_t column : {found.columns.begin, found.columns.end - 1}) {
        if (!found.never_varies(column)) continue;
        const SampleRow& first = *found.rows[0];
        warn(
            fmt::format("line {}: column {} is {} in every early row, and is taken for a card that "
                        "never moves; if it is no card, say which are with --columns",
                        first.line, column + 1, in_quotes(first.cells[column])));
    }
}

void refuse_cards_beside(const WholeDeck& found, const Sample& sample, const LabelIndex& deck) {
    // Before the first column the difference wraps round, past the width.
    for (const std::size_t column : {found.columns.begin - 1, found.columns.end}) {
        if (column >= sample.width || found.rows.size() < 10) continue;
        const std::vector<std::string> cells = sample.column(column);
        const auto cards = std::ranges::count_if(
            cells, [&](const std::string& cell) { return deck.find(cell).has_value(); });
        if (10 * cards >= 9 * std::ssize(cells) && !is_row_number(cells) &&
            2 * std::ranges::count(cells, cells.back()) < cards) {
            throw InputError(
                "line {}: column {} holds a card of the deck again, so the rows have one too many; "
                "if it is no card, pass --columns {}",
                found.rows[0]->line, column + 1, found.columns.text());
        }
    }
}

void refuse_unlike_lists(const Sample& sample, bool is_one_list_of_lists) {
    constexpr std::string_view kCure =
        "print one deal a line, or pick the lines and cards with --match, as in --match "
        R"('Dealt to .* \[(.*)\]')";
    if (is_one_list_of_lists) return;  // in which line ends mean nothing
    std::map<std::uint64_t, std::size_t> lists_by_line;
    // By the words before the list, and its length.
    std::map<std::pair<std::string, std::size_t>, std::vector<std::uint64_t>> kinds;
    for (const SampleRow& row : sample.rows) {
        ++lists_by_line[row.line];
        kinds[{shape_of(row.lead), row.cells.size()}].push_back(row.line);
    }
    std::erase_if(lists_by_line, [](const auto& entry) { return entry.second == 1; });
    if (lists_by_line.size() > 1) {
        throw InputError("line {} holds {} lists; {}", lists_by_line.begin()->first,
                         lists_by_line.begin()->second, kCure);
    }
    std::erase_if(kinds, [&](const auto& kind) {
        return kind.second.size() < 2 || 20 * kind.second.size() < sample.rows.size();
    });
    for (const auto& [kind, lines] : kinds) {
        const auto& [first_kind, first_lines] = *kinds.begin();
        if (kind.first == first_kind.first || kind.second == first_kind.second) continue;
        // Players with their own names and hands of any size are of one kind.
        if (kinds.contains({kind.first, first_kind.second}) ||
            kinds.contains({first_kind.first, kind.second}))
            continue;
        throw InputError("lines {} and {} hold lists of different kinds; {}",
                         std::min(lines[0], first_lines[0]), std::max(lines[0], first_lines[0]),
                         kCure);
    }
}

void refuse_split_cards(const Sample& sample, Columns columns, std::size_t cards,
                        const LogOptions& options) {
    const Columns pairs = {columns.begin, columns.end - columns.size() % 2};
    std::set<std::string_view> firsts;
    std::set<std::string_view> seconds;
    std::size_t cells = 0;
    // The first row may be a header.
    for (const SampleRow& row : std::span(sample.rows).subspan(1)) {
        if (row.cells.size() < columns.end) continue;
        for (std::size_t at = pairs.begin; at < pairs.end; at += 2) {
            firsts.insert(row.cells[at]);
            seconds.insert(row.cells[at + 1]);
        }
        cells += pairs.size();
        if (firsts.size() * seconds.size() > cards) return;
    }
    // The copies of a few labels would show in both.
    if (firsts.size() < 2 || seconds.size() < 2 || firsts.size() * seconds.size() != cards ||
        cells < 8 * std::max(firsts.size(), seconds.size()) || firsts == seconds)
        return;
    Labels joins;
    for (std::size_t at = pairs.begin; at < pairs.end; at += 2)
        joins.push_back(fmt::format("{}+{}", at + 1, at + 2));
    throw InputError(
        "line {}: the columns alternate between {} and {} values, as suit and rank do; join them "
        "with: {}",
        sample.rows[1].line, firsts.size(), seconds.size(),
        options.command_with({{"--columns", joined(joins, ",")}}));
}

}  // namespace cardlab::logs
