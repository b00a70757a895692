#include "logs/layouts/tidy.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cards/deck.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {
namespace {

class TidyRows final : public RowSource {
public:
    TidyRows(RowStream rows, bool has_places) : rows_(std::move(rows)), has_places_(has_places) {}

    Row* next() override {
        cards_.clear();
        std::size_t bytes = 0;
        while (!ended_) {
            Row* const row = waiting_ != nullptr ? std::exchange(waiting_, nullptr) : rows_->next();
            ended_ = row == nullptr;
            if (ended_ || (row->is_remark && !cards_.empty())) continue;
            if (!cards_.empty() && (row->cells.empty() || row->cells[0] != run_)) {
                waiting_ = row;
                break;
            }
            if (!add(*row)) return row;  // for the reader to judge
            bytes += cards_.back().label.size();
            if (cards_.size() > kMaxLogCards || bytes > kMaxRowBytes) {
                throw InputError("line {}: a run is over the limit of {} cards or {} MiB",
                                 first_line_, grouped(kMaxLogCards), kMaxRowBytes >> 20);
            }
        }
        return cards_.empty() ? nullptr : finish_run();
    }

private:
    struct PlacedCard {
        double place;
        std::string label;
    };

    // Returns whether the row is part of a run.
    bool add(const Row& row) {
        const std::optional<double> place = has_places_ && row.cells.size() > 1
                                                ? read_real(row.cells[1])
                                                : static_cast<double>(cards_.size());
        const bool is_whole =
            !row.is_remark && row.cells.size() == (has_places_ ? 3U : 2U) && place;
        if (cards_.empty()) {
            if (!is_whole) return false;
            first_line_ = row.line;
            run_ = row.cells[0];
        }
        cards_.push_back({place.value_or(-1), std::string(is_whole ? row.cells.back() : "(none)")});
        return true;
    }

    Row* finish_run() {
        std::ranges::stable_sort(cards_, {}, &PlacedCard::place);
        text_ = "run " + run_;
        run_row_.reset(first_line_, text_);
        for (const PlacedCard& card : cards_) run_row_.cells.emplace_back(card.label);
        if (std::ranges::adjacent_find(cards_, {}, &PlacedCard::place) != cards_.end())
            run_row_.failure = "two cards have one place";
        return &run_row_;
    }

    RowStream rows_;
    bool has_places_;
    Row* waiting_ = nullptr;  // the row that ended the last run
    bool ended_ = false;
    std::string run_;
    std::uint64_t first_line_ = 0;
    std::vector<PlacedCard> cards_;
    std::string text_;
    Row run_row_;
};

}  // namespace

RowStream tidy_rows(RowStream rows, bool has_places) {
    return std::make_unique<TidyRows>(std::move(rows), has_places);
}

}  // namespace cardlab::logs
