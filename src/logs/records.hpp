#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/byte_source.hpp"

namespace cardlab::logs {

constexpr std::size_t kMaxRowBytes = std::size_t{16} << 20;

// In place of an opening bracket: each line is a row.
constexpr char kLines = '\n';

// The text without a terminal's color codes, and with Chinese commas and drawn bars as plain ones.
ByteSource undecorated(ByteSource text);

// A line that says which line of the user's file comes next, so that messages about text that was
// rewritten still point to the right place.
std::string line_mark(std::uint64_t line);

// The text of one row, valid until the next is read.
struct Record {
    std::string_view text;
    std::uint64_t line = 0;
    bool cut_off = false;        // the log ended before the row did
    bool outside_lists = false;  // text between lists, up to a bracket or the end of its line
    bool follows_list = false;   // such text begins at a closing bracket
    bool leads_list = false;     // such text ends at an opening one
    bool follows_gap = false;    // a blank line or a comment
};

// Cuts a stream into rows: its lines, or its innermost lists, however they are wrapped over lines.
// Blank lines and comments are passed over. Words between lists come as records of their own.
class Records {
public:
    Records(ByteSource source, char opening, std::uint64_t lines_to_skip);

    std::optional<Record> next();

    // The unread text. This object must not be used afterward.
    ByteSource rest();

    // What line marks have added to the count of lines.
    std::uint64_t line_shift() const { return line_shift_; }
    // Lines of separators with nothing between them.
    std::uint64_t empty_rows() const { return empty_rows_; }

private:
    bool refill();
    // Refills until `size` bytes lie ahead, if the stream has them.
    bool has_ahead(std::size_t size);
    std::string_view ahead() const { return std::string_view(buffer_).substr(at_); }
    // The distance to the next of two characters, or to the end of the stream.
    std::size_t distance_to(char a, char b, std::size_t searched = 0);

    // With `rows_may_span`, a line break inside a quoted cell does not end it.
    std::optional<Record> next_line(bool rows_may_span);
    bool obey_line_mark(std::string_view line);
    std::optional<Record> next_list();
    std::optional<Record> read_list();
    bool is_tag(std::string_view text, std::string_view after) const;

    ByteSource source_;
    char opening_;
    char closing_;
    std::string buffer_;
    std::size_t at_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t line_shift_ = 0;
    std::uint64_t empty_rows_ = 0;
    bool ended_in_return_ = false;
    bool at_line_start_ = true;
    std::string outside_;
    bool after_closing_ = false;
};

}  // namespace cardlab::logs
