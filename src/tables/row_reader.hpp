// The one streaming reader of text files: decks, curves, logs of play and logs of shuffles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/byte_source.hpp"

namespace cardlab {

constexpr std::size_t kMaxRowBytes = std::size_t{16} << 20;

// The text is valid until the reader is used again.
struct TextRow {
    std::string_view text;
    std::uint64_t line = 0;
    bool cut_off = false;      // the file ends here, without a line end
    bool follows_gap = false;  // a blank line or a comment
};

// Holds one row at a time, and refuses one of more than kMaxRowBytes. Every line end reads as \n.
class RowReader {
public:
    explicit RowReader(ByteSource text, std::uint64_t lines_to_skip = 0);

    // The next row of a table, which is a line unless a quoted cell holds a line break. Blank lines
    // and comments are passed over.
    std::optional<TextRow> next_row();
    // The next line, whatever it holds.
    std::optional<TextRow> next_line() { return read_line(false); }
    // The lines so far that hold separators and nothing between them.
    std::uint64_t empty_rows() const { return empty_rows_; }

    // The rest is for formats whose rows are not lines.

    // The unread text that has come in so far.
    std::string_view ahead() const { return std::string_view(buffer_).substr(at_); }
    // Reads on until `size` bytes lie ahead, if the stream has them.
    bool has_ahead(std::size_t size) { return ahead().size() >= size || fill(size); }
    // The distance to the next of two characters, or to the end of the stream.
    std::size_t distance_to(char a, char b, std::size_t searched = 0);
    void advance(std::size_t bytes);
    std::uint64_t line() const { return line_; }
    void check_row_size(std::size_t bytes) const;

private:
    bool fill(std::size_t size);
    bool refill();
    std::optional<TextRow> read_line(bool quotes_may_span);

    ByteSource source_;
    std::string buffer_;
    std::size_t at_ = 0;
    std::uint64_t line_ = 1;
    std::uint64_t empty_rows_ = 0;
    bool ended_in_return_ = false;
};

}  // namespace cardlab
