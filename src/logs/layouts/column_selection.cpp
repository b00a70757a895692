#include "logs/layouts/column_selection.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cards/label.hpp"
#include "logs/layouts/odd_rows.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

// A name may hold a dash itself, so each one is tried.
std::optional<Columns> columns_named(std::string_view part, const Header& header) {
    if (const std::optional<Columns> numbered = Columns::parse(part)) return numbered;
    const auto column = header.find(part);
    // A loose match of the whole must not take "b1-" for "b1".
    if (column && (!part.ends_with('-') || header.cells()[*column].ends_with('-')))
        return Columns{*column, *column + 1};
    for (std::size_t dash = 0; (dash = part.find('-', dash + 1)) != std::string_view::npos;) {
        const auto first = header.find(part.substr(0, dash));
        if (first && dash + 1 == part.size()) return Columns{*first};
        const auto last = header.find(part.substr(dash + 1));
        if (first && last && first > last) {
            throw InputError("--columns {}: the first stands after the last", in_quotes(part));
        }
        if (first && last) return Columns{*first, *last + 1};
    }
    return std::nullopt;
}

class SelectedRows final : public RowSource {
public:
    SelectedRows(RowStream rows, ColumnSelection selection)
        : rows_(std::move(rows)), selection_(std::move(selection)) {}

    Row* next() override {
        Row* const row = rows_->next();
        if (row == nullptr || row->is_remark || row->cells.empty()) return row;
        if (row->line <= selection_.header_line || row->text == selection_.header_text) {
            row->is_remark = true;
            row->cells.clear();
            return row;
        }
        pick(row->cells);
        if (picked_.empty()) return row;
        if (row->cells[0].data() != picked_[0].data()) {
            if (is_summary_row(Cells(row->cells).first(1))) return row;
            if (row->lead.empty()) row->lead = row->cells[0];
        }
        row->cells.swap(picked_);
        row->check_width();
        return row;
    }

private:
    void pick(Cells cells) {
        picked_.clear();
        joined_.clear();
        for (const auto& [columns, joins_last] : selection_.items) {
            for (std::size_t at = columns.begin; at < std::min(columns.end, cells.size()); ++at) {
                if (joins_last && !picked_.empty()) {
                    if (joined_.empty() || joined_.back().data() != picked_.back().data())
                        joined_.emplace_back(picked_.back());
                    picked_.back() = joined_.back().append(" ").append(cells[at]);
                } else {
                    picked_.push_back(cells[at]);
                }
            }
        }
        if (picked_.size() == 1 && selection_.items.size() == 1) {
            const std::string_view cell = picked_[0];
            picked_.clear();
            append_draw(cell, picked_);
        }
    }

    RowStream rows_;
    ColumnSelection selection_;
    std::vector<std::string_view> picked_;
    std::deque<std::string> joined_;
};

class PokerCardsApart final : public RowSource {
public:
    explicit PokerCardsApart(RowStream rows) : rows_(std::move(rows)) {}

    Row* next() override {
        constexpr std::size_t kLongestDeck = 4096;
        Row* const row = rows_->next();
        if (row == nullptr) return row;
        together_.swap(row->cells);
        row->cells.clear();
        for (const std::string_view cell : together_) {
            const auto cards = poker_cards_in(cell.size() > kLongestDeck ? "" : cell);
            if (cards.empty()) row->cells.push_back(cell);
            row->cells.insert(row->cells.end(), cards.begin(), cards.end());
            row->check_width();
        }
        return row;
    }

private:
    RowStream rows_;
    std::vector<std::string_view> together_;
};

}  // namespace

std::optional<std::string> ColumnSelection::resolve(const Header& header) {
    items.clear();
    for (const std::string_view item : split(list, ',')) {
        bool joins_last = false;
        for (const std::string_view part : split(item, '+')) {
            const std::optional<Columns> columns = columns_named(trimmed(part), header);
            if (!columns) return std::string(part);
            items.push_back({*columns, std::exchange(joins_last, true)});
        }
    }
    return std::nullopt;
}

std::size_t ColumnSelection::size() const {
    std::size_t cells = 0;
    for (const Item& item : items)
        cells += item.joins_last ? 0 : std::min(item.columns.size(), kMaxRowCells);
    return cells;
}

RowStream selected_rows(RowStream rows, ColumnSelection selection) {
    return std::make_unique<SelectedRows>(std::move(rows), std::move(selection));
}

void append_draw(std::string_view cell, std::vector<std::string_view>& cells) {
    std::vector<std::string_view> parts;
    // A date has two dashes.
    const bool is_dashed = std::ranges::count(cell, '-') > 2 && !contains(cell, ",");
    split_cells(cell, is_dashed ? '-' : kAnySeparator, parts, kMaxRowCells + 1);
    const bool is_draw = parts.size() > 1 && (std::ranges::all_of(parts, is_whole_number) ||
                                              std::ranges::all_of(parts, is_known_card));
    if (!is_draw) parts = {cell};
    cells.insert(cells.end(), parts.begin(), parts.end());
}

RowStream with_poker_cards_apart(RowStream rows) {
    return std::make_unique<PokerCardsApart>(std::move(rows));
}

}  // namespace cardlab::logs
