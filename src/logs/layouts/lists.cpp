#include "logs/layouts/lists.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/layouts/odd_rows.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

constexpr unsigned kMostOpeningsInARow = 64;

// A list that was opened, filled and abandoned, as opposed to the outer list around the rows.
bool is_abandoned_row(std::string_view text) {
    const std::string_view content = trimmed(text);
    return !content.empty() && contains(text, "\n") &&
           content.find_first_of(":({#") == std::string_view::npos;
}

// Where the quoted item that holds `at` ends, if it is in one, as the bracket of "Time [Live]" is.
std::optional<std::size_t> end_of_quoted_item(std::string_view list, std::size_t from,
                                              std::size_t at) {
    for (std::size_t open = from; (open = list.find_first_of("\"'", open)) < at; ++open) {
        const std::size_t before =
            open == 0 ? std::string_view::npos : list.find_last_not_of(" \n", open - 1);
        if (before != std::string_view::npos && list[before] != ',') continue;
        std::size_t close = open + 1;
        while (close < list.size() && list[close] != list[open] && list[close] != '\n') {
            close += list[close] == '\\' ? 2U : 1U;
        }
        if (close >= list.size() || list[close] == '\n') return std::nullopt;
        if (close > at) return close + 1;
        open = close;
    }
    return std::nullopt;
}

class ListRows final : public RowSource {
public:
    ListRows(RowReader text, char opening, char delimiter, Warn warn)
        : text_(std::move(text)),
          opening_(opening),
          closing_(opening == '['   ? ']'
                   : opening == '(' ? ')'
                                    : '}'),
          delimiter_(delimiter),
          warn_(std::move(warn)) {}

    Row* next() override {
        while (missing_lists_ == 0) {
            if (read_words()) return &row_;
            if (missing_lists_ > 0) break;
            if (!text_.has_ahead(1)) return finish();
            if (read_mark()) return &row_;
        }
        --missing_lists_;
        row_.reset(text_.line(), trimmed(words_)).failure = "not a deal";
        return &row_;
    }

private:
    // Reads up to the next bracket or line end. Returns whether the words are a remark.
    bool read_words() {
        words_.clear();
        for (char c = 0; text_.has_ahead(1) && (c = text_.ahead()[0]) != '\n' && c != opening_ &&
                         c != closing_;) {
            if (c == '#' && at_line_start_) {
                text_.advance(text_.distance_to('\n', '\n'));
                continue;
            }
            at_line_start_ = at_line_start_ && c == ' ';
            words_ += c;
            text_.check_row_size(words_.size());
            text_.advance(1);
        }
        const bool leads_list = text_.ahead().starts_with(opening_);
        if (words_.find_first_not_of(" \t,;:\"'()[]{}") == std::string::npos) return false;
        missing_lists_ = lists_missing(leads_list);
        if (missing_lists_ > 0) return false;
        texts_outside_.add(text_.line());
        if (leads_list) lead_ = words_;
        if (leads_list || follows_list_) return false;
        row_.reset(text_.line(), words_).is_remark = true;
        row_.split(words_, delimiter_);
        return true;
    }

    // How many lists the words stand in for, as `None`, `,null,null,` or `'deck': None` do.
    std::size_t lists_missing(bool leads_list) {
        const std::string_view words = trimmed(words_);
        std::string shape = shape_of(words);
        if ((follows_list_ && !words.starts_with(',')) || (leads_list && !words.ends_with(','))) {
            if (leads_list) usual_lead_ = std::move(shape);
            return 0;
        }
        if (!usual_lead_.empty() && shape.starts_with(usual_lead_)) {
            const std::string_view rest = std::string_view(shape).substr(usual_lead_.size());
            if (stands_for_nothing(trimmed(rest.substr(0, rest.find_first_of(",})"))))) return 1;
        }
        row_.reset(text_.line(), words).split(words, ',');
        std::erase(row_.cells, "");
        for (const std::string_view cell : row_.cells) refuse_abridgment(cell, row_.line);
        return std::ranges::all_of(row_.cells, stands_for_nothing) ? row_.cells.size() : 0;
    }

    // Reads a bracket or a line end. Returns whether it opened a row.
    bool read_mark() {
        const char mark = text_.ahead()[0];
        follows_gap_ = follows_gap_ || (mark == '\n' && at_line_start_);
        follows_list_ = mark == closing_;
        at_line_start_ = mark == '\n';
        if (mark == '\n') lead_.clear();
        openings_ = mark == opening_ ? openings_ + 1 : follows_list_ ? 0 : openings_;
        text_.advance(1);
        if (mark != opening_) return false;
        if (read_list()) {
            openings_ = 0;
            return true;
        }
        if (openings_ > kMostOpeningsInARow && trimmed(words_).empty()) {
            throw InputError("line {}: lists are nested over the limit of {} deep", text_.line(),
                             kMostOpeningsInARow);
        }
        return false;
    }

    // Just after an opening bracket. Reads nothing if the bracket opens no row.
    bool read_list() {
        constexpr std::size_t kLookAhead = 256;
        // An outer list usually shows at once, which saves searching through its whole first row.
        if (text_.has_ahead(1) && text_.ahead()[0] == opening_) return false;
        std::size_t length = 0;
        for (std::optional<std::size_t> from = 0; from;) {
            length = text_.distance_to(closing_, opening_, *from);
            text_.has_ahead(length + kLookAhead);
            const std::string_view seen = text_.ahead().substr(0, length + kLookAhead);
            const bool ends_item = length == 0 || contains("\"'", seen.substr(length - 1, 1));
            if (ends_item && seen.substr(length).starts_with(closing_)) break;
            from = end_of_quoted_item(seen, *from, length);
        }
        const std::string_view list = text_.ahead().substr(0, length);
        const std::string_view after = text_.ahead().substr(length, kLookAhead);
        if (after.starts_with(closing_) ? is_tag(list, after)
                                        : !after.empty() && !is_abandoned_row(list)) {
            return false;
        }
        row_.reset(text_.line(), list).split(list, delimiter_);
        row_.lead = lead_;
        row_.cut_off = after.empty();
        row_.follows_gap = std::exchange(follows_gap_, false);
        if (trimmed(list).empty()) row_.failure = "an empty list";
        text_.advance(length);
        return true;
    }

    // "[INFO]" or "[2026-03-01 20:00:00]" in front of the real list on the same line.
    bool is_tag(std::string_view list, std::string_view after) const {
        const bool one_word = list.find_first_of(" ,") == std::string_view::npos;
        return (one_word || contains(list.substr(0, 24), ":")) &&
               !after.substr(1).starts_with(',') && after.find(opening_) < after.find('\n');
    }

    Row* finish() const {
        if (texts_outside_.count > 0) {
            warn_(fmt::format("text outside the brackets is left out in {}, from line {}",
                              counted(texts_outside_.count, "place"), texts_outside_.first_line));
        }
        return nullptr;
    }

    RowReader text_;
    char opening_;
    char closing_;
    char delimiter_;
    Warn warn_;
    Row row_;
    std::string words_;       // the last text outside the lists
    std::string lead_;        // the last words on this line that a list followed
    std::string usual_lead_;  // the shape of the last such words on any line
    std::size_t missing_lists_ = 0;
    unsigned openings_ = 0;  // since the last row or closing bracket
    bool at_line_start_ = true;
    bool follows_list_ = false;
    bool follows_gap_ = false;
    Occurrences texts_outside_;
};

}  // namespace

RowStream list_rows(RowReader text, char opening, char delimiter, Warn warn) {
    return std::make_unique<ListRows>(std::move(text), opening, delimiter, std::move(warn));
}

void refuse_abridgment(std::string_view cell, std::uint64_t line) {
    if (cell != "..." && !contains(cell, " more item")) return;
    throw InputError(
        "line {}: the program that printed this left cards out ({}); print every row whole, as "
        "JSON or joined with commas",
        line, in_quotes(cell));
}

}  // namespace cardlab::logs
