#include "logs/log_text.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/decoding.hpp"

namespace cardlab::logs {
namespace {

// The start reaches this far past the skipped lines, and on until it has a few rows.
constexpr std::size_t kStartBytes = std::size_t{2} << 20;
constexpr std::ptrdiff_t kRowEndsInStart = 10;
constexpr std::size_t kMostStartBytes = kMaxRowBytes + kStartBytes;
constexpr std::size_t kMostSkippedBytes = std::size_t{64} << 20;

bool may_end_row(char c) {
    return c == '\n' || c == '\r' || c == ']' || c == '}';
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

// The text without a terminal's color codes, and with Chinese commas and drawn bars as plain ones.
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

}  // namespace

LogText::LogText(ByteSource bytes, const LogOptions& options, const Warn& warn)
    : rest_(undecorated(decoded(std::move(bytes), options.encoding, warn))) {
    std::string& start = *start_;
    std::uint64_t lines_to_skip = options.skip_rows.value_or(0);
    std::size_t skipped = 0;
    std::ptrdiff_t row_ends = 0;
    while (start.size() < skipped + (row_ends < kRowEndsInStart ? kMostStartBytes : kStartBytes)) {
        const std::size_t searched = start.size();
        start_is_all_ = !rest_(start);
        if (start_is_all_) break;
        for (std::size_t end = 0;
             lines_to_skip > 0 && (end = start.find('\n', skipped)) != std::string::npos;
             --lines_to_skip) {
            skipped = end + 1;
        }
        if (skipped > kMostSkippedBytes)
            throw InputError("--skip-rows can pass over at most 64 MiB");
        if (row_ends < kRowEndsInStart) {
            row_ends += std::ranges::count_if(
                std::string_view(start).substr(std::max(searched, skipped)), may_end_row);
        }
    }
    if (start.find('\0') != std::string::npos)
        throw InputError("this is not text; if it is, name its encoding with --encoding");
}

RowStream LogText::early_rows(const TextFormat& format) const {
    return format.rows(memory_bytes(start()), [](const std::string&) {});
}

RowStream LogText::all_rows(const TextFormat& format, const Warn& warn) const {
    return format.rows(
        [held = *this, first = memory_bytes(start())](std::string& text) {
            return first(text) || (!held.start_is_all_ && held.rest_(text));
        },
        warn);
}

void refuse_empty_log(const LogText& text, const LogOptions& options) {
    throw InputError("there are no shuffles in it{}",
                     options.match                 ? ": no line has cards that --match finds"
                     : options.skip_rows > 0U      ? " after --skip-rows"
                     : contains(text.start(), "#") ? "; lines that start with # are comments"
                                                   : "");
}

}  // namespace cardlab::logs
