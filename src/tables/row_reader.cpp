#include "tables/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tables/cells.hpp"

namespace cardlab {

RowReader::RowReader(ByteSource text, std::uint64_t lines_to_skip) : source_(std::move(text)) {
    while (line_ <= lines_to_skip && read_line(true)) {
    }
}

std::optional<TextRow> RowReader::next_row() {
    bool follows_gap = false;
    std::optional<TextRow> row = read_line(true);
    for (; row && is_blank_or_comment(row->text); row = read_line(true)) {
        const std::string_view text = trimmed(row->text);
        empty_rows_ += static_cast<unsigned>(!text.empty() && text[0] != '#');
        follows_gap = true;
    }
    if (row) row->follows_gap = follows_gap;
    return row;
}

std::optional<TextRow> RowReader::read_line(bool quotes_may_span) {
    // How far past its first line a quote may close.
    constexpr std::size_t kLongestSpan = std::size_t{1} << 20;
    if (!has_ahead(1)) return std::nullopt;
    std::size_t length = distance_to('\n', '\n');
    const std::uint64_t first_line = line_++;
    if (quotes_may_span && ends_inside_quotes(ahead().substr(0, length))) {
        has_ahead(length + kLongestSpan);
        length = row_length(ahead().substr(0, length + kLongestSpan));
        line_ += static_cast<std::uint64_t>(std::ranges::count(ahead().substr(0, length), '\n'));
    }
    const TextRow row = {ahead().substr(0, length), first_line, length == ahead().size()};
    at_ += row.cut_off ? length : length + 1;
    return row;
}

std::size_t RowReader::distance_to(char a, char b, std::size_t searched) {
    while (true) {
        std::string_view text = ahead().substr(0, ahead().find(a, searched));
        if (b != a) text = text.substr(0, text.find(b, searched));
        check_row_size(text.size());
        searched = text.size();
        if (searched < ahead().size() || !refill()) return searched;
    }
}

void RowReader::advance(std::size_t bytes) {
    line_ += static_cast<std::uint64_t>(std::ranges::count(ahead().substr(0, bytes), '\n'));
    at_ += bytes;
}

void RowReader::check_row_size(std::size_t bytes) const {
    if (bytes > kMaxRowBytes)
        throw InputError("line {}: a row is over the limit of {} MiB", line_, kMaxRowBytes >> 20);
}

bool RowReader::fill(std::size_t size) {
    while (ahead().size() < size) {
        if (!refill()) return false;
    }
    return true;
}

bool RowReader::refill() {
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

}  // namespace cardlab
