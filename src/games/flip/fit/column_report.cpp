#include "games/flip/fit/column_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::flip {
namespace {

constexpr std::size_t kMostValuesShown = 4;
constexpr std::size_t kLongestValueShown = 20;

}  // namespace

void ColumnReport::start_table(const std::string& file, const std::vector<std::string>& header,
                               const LogColumns& columns) {
    current_ = static_cast<std::size_t>(std::ranges::find(tables_, header, &Table::header) -
                                        tables_.begin());
    if (current_ < tables_.size()) {
        if (tables_[current_].files.back() != file) tables_[current_].files.push_back(file);
        return;
    }
    Table& table = tables_.emplace_back(Table{{file}, header, "", {}});
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (!header[column].empty()) table.unread[column];
    }
    std::vector<std::string> uses;
    for (const auto& [column, use] : columns.uses()) {
        table.unread.erase(column);
        uses.push_back(
            same_name(header[column], use) ? use : fmt::format("{} as {}", header[column], use));
    }
    table.uses = joined(uses);
}

void ColumnReport::add_row(const std::vector<std::string>& cells) {
    for (auto& [column, values] : tables_[current_].unread) {
        if (column >= cells.size() || cells[column].empty() || values.size() > kMostValuesShown)
            continue;
        const std::string_view value = leading_characters(cells[column], kLongestValueShown);
        if (std::ranges::count(values, value) == 0) values.emplace_back(value);
    }
}

std::vector<std::string> ColumnReport::sentences() const {
    std::vector<std::string> sentences;
    for (const Table& table : tables_) {
        const std::size_t more = table.files.size() - 1;
        sentences.push_back(fmt::format("{}{}: read {}.", table.files[0],
                                        more > 0 ? fmt::format(" and {} more", more) : "",
                                        table.uses));
        std::vector<std::string> unread;
        for (const auto& [column, values] : table.unread) {
            const bool are_few = !values.empty() && values.size() <= kMostValuesShown;
            unread.push_back(table.header[column] +
                             (are_few ? fmt::format(" ({})", joined(values)) : ""));
        }
        if (unread.empty()) continue;
        sentences.push_back(
            fmt::format("Not read: {}. See --watch, --skip and --by.", joined(unread)));
    }
    return sentences;
}

}  // namespace cardlab::flip
