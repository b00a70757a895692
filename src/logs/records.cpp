#include "logs/records.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

// How far past its first line a quote may close.
constexpr std::size_t kLongestSpan = std::size_t{1} << 20;

constexpr std::string_view kLineMark = "#\x1e";

[[noreturn]] void refuse_long_row(std::uint64_t line) {
    throw InputError("line {}: a row is over the limit of 16 MiB", line);
}

char closing_of(char opening) {
    return opening == '[' ? ']' : opening == '(' ? ')' : '}';
}

// A list that was opened, filled and abandoned, as opposed to the outer list around the rows.
bool is_abandoned_row(std::string_view text) {
    const std::string_view content = trimmed(text);
    return !content.empty() && contains(text, "\n") &&
           content.find_first_of(":({#") == std::string_view::npos;
}

// Where the quoted item that holds `at` ends, if it is in one, as the bracket of "Time [Live]" is.
std::optional<std::size_t> end_of_quoted_item(std::string_view list, std::size_t at) {
    for (std::size_t open = 0; (open = list.find_first_of("\"'", open)) < at; ++open) {
        const std::size_t before =
            open == 0 ? std::string_view::npos : list.find_last_not_of(" \n", open - 1);
        if (before != std::string_view::npos && list[before] != ',') continue;
        std::size_t close = open + 1;
        while (close < list.size() && list[close] != list[open] && list[close] != '\n') {
            close += list[close] == '\\' ? 2U : 1U;
        }
        if (close >= list.size() || list[close] == '\n') return std::nullopt;
        if (close > at) return close;
        open = close;
    }
    return std::nullopt;
}

constexpr std::size_t kLongestColorCode = 24;

// The length of the ESC [ ... m that the text starts with, or 0.
std::size_t color_code_length(std::string_view text) {
    if (!text.starts_with("\x1b[")) return 0;
    const std::size_t end = text.substr(0, kLongestColorCode).find_first_not_of("0123456789;", 2);
    return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

constexpr std::string_view kChineseComma = "\uff0c";
constexpr std::string_view kDrawnBar = "\u2502";  // between the columns of Node's console.table

struct Piece {
    std::size_t length;
    std::string_view plain;
};

Piece first_piece(std::string_view text) {
    if (const std::size_t code = color_code_length(text); code > 0) return {code, ""};
    if (text.starts_with(kChineseComma)) return {kChineseComma.size(), ","};
    if (text.starts_with(kDrawnBar)) return {kDrawnBar.size(), "|"};
    return {1, text.substr(0, 1)};
}

}  // namespace

ByteSource undecorated(ByteSource text) {
    return [text = std::move(text), pending = std::make_shared<std::string>()](std::string& out) {
        const bool more = text(*pending);
        // A code that the piece cuts in two waits for the next.
        const std::size_t held = more ? std::min(pending->size(), kLongestColorCode) : 0;
        std::string_view rest = *pending;
        const bool is_plain =
            !contains(rest, "\x1b") && !contains(rest, kChineseComma) && !contains(rest, kDrawnBar);
        while (rest.size() > held) {
            const Piece piece = is_plain
                                    ? Piece{rest.size() - held, rest.substr(0, rest.size() - held)}
                                    : first_piece(rest);
            out += piece.plain;
            rest.remove_prefix(piece.length);
        }
        const bool gave_any = !pending->empty();
        pending->erase(0, pending->size() - rest.size());
        return more || gave_any;
    };
}

std::string line_mark(std::uint64_t line) {
    return fmt::format("{}{}\n", kLineMark, line);
}

Records::Records(ByteSource source, char opening, std::uint64_t lines_to_skip)
    : source_(std::move(source)), opening_(opening), closing_(closing_of(opening)) {
    while (line_ <= lines_to_skip && next_line(true)) {
    }
}

// Every kind of line end becomes \n here.
bool Records::refill() {
    buffer_.erase(0, std::exchange(at_, 0));
    const std::size_t start = buffer_.size();
    if (!source_(buffer_)) return false;
    if (!ended_in_return_ && buffer_.find('\r', start) == std::string::npos) return true;
    std::size_t kept = start;
    for (std::size_t at = start; at < buffer_.size(); ++at) {
        const char c = buffer_[at];
        if (c != '\n' || !ended_in_return_) buffer_[kept++] = c == '\r' ? '\n' : c;
        ended_in_return_ = c == '\r';
    }
    buffer_.resize(kept);
    return true;
}

bool Records::has_ahead(std::size_t size) {
    while (ahead().size() < size) {
        if (!refill()) return false;
    }
    return true;
}

std::size_t Records::distance_to(char a, char b, std::size_t searched) {
    while (true) {
        std::string_view text = ahead().substr(0, ahead().find(a, searched));
        if (b != a) text = text.substr(0, text.find(b, searched));
        if (text.size() > kMaxRowBytes) refuse_long_row(line_);
        searched = text.size();
        if (searched < ahead().size() || !refill()) return searched;
    }
}

std::optional<Record> Records::next() {
    if (opening_ != kLines) return next_list();
    bool follows_gap = false;
    std::optional<Record> record = next_line(true);
    for (; record && is_blank_or_comment(record->text); record = next_line(true)) {
        const std::string_view text = trimmed(record->text);
        empty_rows_ += static_cast<unsigned>(!text.empty() && text[0] != '#');
        follows_gap = !obey_line_mark(text) || follows_gap;
    }
    if (record && follows_gap) record->follows_gap = true;
    return record;
}

bool Records::obey_line_mark(std::string_view line) {
    if (!line.starts_with(kLineMark)) return false;
    const std::uint64_t next = read_count(line.substr(kLineMark.size())).value_or(line_);
    line_shift_ += next - line_ + 1;
    line_ = next;
    return true;
}

ByteSource Records::rest() {
    std::string held = line_mark(line_).append(ahead());
    if (ended_in_return_) held.back() = '\r';  // since its \n may still be to come
    return [held = std::make_shared<std::string>(std::move(held)),
            source = source_](std::string& out) {
        if (held->empty()) return source(out);
        out += std::exchange(*held, {});
        return true;
    };
}

std::optional<Record> Records::next_line(bool rows_may_span) {
    if (!has_ahead(1)) return std::nullopt;
    std::size_t length = distance_to('\n', '\n');
    const std::uint64_t first_line = line_++;
    if (rows_may_span && ends_inside_quotes(ahead().substr(0, length))) {
        has_ahead(length + kLongestSpan);
        length = row_length(ahead().substr(0, length + kLongestSpan));
        line_ += static_cast<std::uint64_t>(std::ranges::count(ahead().substr(0, length), '\n'));
    }
    const Record record = {ahead().substr(0, length), first_line, length == ahead().size()};
    at_ += record.cut_off ? length : length + 1;
    return record;
}

std::optional<Record> Records::next_list() {
    outside_.clear();
    const auto says_something = [&] {
        return outside_.find_first_not_of(" \t,;:\"'()[]{}") != std::string::npos;
    };
    while (has_ahead(1)) {
        const char c = buffer_[at_];
        if (c == '\n' || c == opening_ || c == closing_ || outside_.size() == kMaxRowBytes) {
            if (says_something()) break;
            outside_.clear();
            after_closing_ = c == closing_;
        } else {
            outside_ += c;
        }
        if (c == '#' && at_line_start_) {
            outside_.clear();
            obey_line_mark(next_line(false)->text);
            continue;
        }
        ++at_;
        at_line_start_ = c == '\n' || (at_line_start_ && c == ' ');
        line_ += static_cast<unsigned>(c == '\n');
        if (c != opening_) continue;
        if (const std::optional<Record> record = read_list()) return record;
    }
    if (!says_something()) return std::nullopt;
    return Record{.text = outside_,
                  .line = line_,
                  .outside_lists = true,
                  .follows_list = after_closing_,
                  .leads_list = ahead().starts_with(opening_)};
}

// Just after an opening bracket. Gives nothing, and reads nothing, if that opens no row.
std::optional<Record> Records::read_list() {
    constexpr std::size_t kLookAhead = 256;
    // An outer list usually shows at once, which saves searching through its whole first row.
    if (has_ahead(1) && buffer_[at_] == opening_) return std::nullopt;
    std::size_t length = 0;
    for (std::optional<std::size_t> from = 0; from;) {
        length = distance_to(closing_, opening_, *from);
        has_ahead(length + kLookAhead);
        const bool ends_item = length == 0 || contains("\"'", ahead().substr(length - 1, 1));
        if (ends_item && ahead().substr(length).starts_with(closing_)) break;
        from = end_of_quoted_item(ahead().substr(0, length + kLookAhead), length);
    }
    const Record record = {ahead().substr(0, length), line_, length == ahead().size()};
    const bool closed = !record.cut_off && ahead()[length] == closing_;
    if (closed ? is_tag(record.text, ahead().substr(length, kLookAhead))
               : !record.cut_off && !is_abandoned_row(record.text)) {
        return std::nullopt;
    }
    at_ += length;
    line_ += static_cast<std::uint64_t>(std::ranges::count(record.text, '\n'));
    return record;
}

// "[INFO]" or "[2026-03-01 20:00:00]" in front of the real list on the same line.
bool Records::is_tag(std::string_view text, std::string_view after) const {
    const bool one_word = text.find_first_of(" ,") == std::string_view::npos;
    return (one_word || contains(text.substr(0, 24), ":")) && !after.substr(1).starts_with(',') &&
           after.find(opening_) < after.find('\n');
}

}  // namespace cardlab::logs
