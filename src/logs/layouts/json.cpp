#include "logs/layouts/json.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/layouts/column_selection.hpp"
#include "logs/layouts/odd_rows.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

bool reports_error(const JsonField& field) {
    if (field.values.empty()) return false;
    const std::string& value = field.values[0];
    return same_name(field.key, "error")
               ? !value.empty() && value != "false" && value != "0" && !stands_for_nothing(value)
               : same_name(value, "error");
}

// Walks the brackets on the path itself, and hands each record whole to the parser.
class JsonRows final : public RowSource {
public:
    JsonRows(RowReader text, JsonFormat format, Warn warn)
        : text_(std::move(text)), format_(std::move(format)), warn_(std::move(warn)) {
        for (const std::string& key : format_.keys) columns_.emplace(key, columns_.size());
    }

    Row* next() override {
        while (skip(" \t\n,")) {
            if (!open_.empty() && starts_with_any("]}")) {
                open_.pop_back();
                text_.advance(1);
            } else if (open_.empty() && !starts_with_any("[{")) {
                if (read_other_line()) return &row_;
            } else if (open_.ends_with('{') && !enter_member()) {
                bytes_passed_over_ += take_value().size();
            } else if (open_.size() < format_.path.size() && starts_with_any("[{")) {
                open_ += text_.ahead()[0];
                text_.advance(1);
                follows_gap_ = true;
            } else {
                return read_record();
            }
        }
        return finish();
    }

private:
    bool starts_with_any(std::string_view marks) const {
        return !text_.ahead().empty() && contains(marks, text_.ahead().substr(0, 1));
    }

    // Returns whether any text is left.
    bool skip(std::string_view marks) {
        while (text_.has_ahead(1) && starts_with_any(marks)) text_.advance(1);
        return !text_.ahead().empty();
    }

    // Reads a member's key. Returns whether its value lies on the path.
    bool enter_member() {
        constexpr std::size_t kLookAhead = 1024;
        const JsonStep& step = format_.path[open_.size() - 1];
        const bool is_named = take_value() == '"' + step.key.value_or("") + '"';
        skip(" \t\n:");
        text_.has_ahead(kLookAhead);
        if (!step.key) return starts_with_any("[{n");  // a record, or null in place of one
        return is_named || (step.any_table && starts_list_of_lists(text_.ahead()));
    }

    template <class Action>
    auto naming_line(std::uint64_t line, Action action) const {
        try {
            return action();
        } catch (const InputError& error) {
            throw InputError("line {}: {}", line, error.what());
        }
    }

    std::string_view take_value() {
        JsonExtent extent;
        std::optional<std::size_t> length;
        const auto find_end = [&] { return extent.find(text_.ahead(), format_.path.empty()); };
        while (!(length = naming_line(text_.line(), find_end))) {
            text_.check_row_size(text_.ahead().size());
            if (!text_.has_ahead(text_.ahead().size() + 1)) break;
        }
        value_is_cut_off_ = !length;
        const std::string_view value = text_.ahead().substr(0, length.value_or(kMaxRowBytes));
        text_.advance(value.size());
        return value;
    }

    bool read_other_line() {
        const TextRow line = text_.next_line().value_or(TextRow());
        row_.reset(line.line, trimmed(line.text));
        if (stands_for_nothing(row_.text)) {
            row_.failure = "not a deal";
            return true;
        }
        return !is_blank_or_comment(line.text) && as_remark() != nullptr;
    }

    Row* read_record() {
        const std::uint64_t line = text_.line();
        row_.reset(line, take_value());
        row_.cut_off = value_is_cut_off_;
        row_.follows_gap = std::exchange(follows_gap_, false);
        bytes_read_ += row_.text.size();
        auto fields = naming_line(line, [&] { return parse_json_record(row_.text); });
        if (!fields) return as_failure("not JSON");
        fields_ = std::move(*fields);
        by_column_.assign(columns_.size(), nullptr);
        std::size_t found = 0;
        for (const JsonField& field : fields_) {
            const auto column = columns_.find(field.key);
            if (column == columns_.end()) continue;
            by_column_[column->second] = &field;
            ++found;
        }
        if (2 * found < columns_.size()) {
            const bool has_failed =
                row_.text == "null" || std::ranges::any_of(fields_, reports_error);
            return has_failed ? as_failure("not a deal") : as_remark();
        }
        for (const JsonField* field : by_column_) add_cells(field);
        row_.check_width();
        return row_.cells.empty() && !columns_.empty() ? as_failure("an empty list") : &row_;
    }

    void add_cells(const JsonField* field) {
        std::vector<std::string_view>& cells = row_.cells;
        if (field != nullptr && format_.spreads_lists && field->is_list) {
            cells.insert(cells.end(), field->values.begin(), field->values.end());
        } else if (field == nullptr || field->is_list) {
            cells.emplace_back();
        } else if (format_.spreads_lists) {
            append_draw(field->values[0], cells);
        } else {
            cells.emplace_back(field->values[0]);
        }
    }

    Row* as_failure(std::string_view why) {
        row_.failure = why;
        return &row_;
    }

    Row* as_remark() {
        remarks_.add(row_.line);
        row_.is_remark = true;
        return &row_;
    }

    Row* finish() const {
        constexpr std::uint64_t kRoomForMetadata = 1 << 16;
        if (bytes_passed_over_ > kRoomForMetadata + bytes_read_) {
            throw InputError(
                "most of the JSON lies outside the list that was read; save that list by itself, "
                "or pick the cards with --match");
        }
        if (!open_.empty()) warn_("the JSON ends before its brackets close");
        if (remarks_.count > 0) {
            warn_(fmt::format("{} without the cards left out, from line {}",
                              counted(remarks_.count, "record"), remarks_.first_line));
        }
        return nullptr;
    }

    RowReader text_;
    JsonFormat format_;
    Warn warn_;
    std::unordered_map<std::string_view, std::size_t> columns_;  // by key
    std::string open_;                                           // the brackets entered so far
    std::vector<JsonField> fields_;
    std::vector<const JsonField*> by_column_;
    Row row_;
    bool value_is_cut_off_ = false;
    bool follows_gap_ = false;
    std::uint64_t bytes_read_ = 0;
    std::uint64_t bytes_passed_over_ = 0;
    Occurrences remarks_;
};

}  // namespace

bool starts_list_of_lists(std::string_view text) {
    const std::size_t second = text.find_first_not_of(" \t\r\n", 1);
    return text.starts_with('[') && second != std::string_view::npos && text[second] == '[';
}

RowStream json_rows(RowReader text, JsonFormat format, Warn warn) {
    return std::make_unique<JsonRows>(std::move(text), std::move(format), std::move(warn));
}

}  // namespace cardlab::logs
