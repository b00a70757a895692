#include "tables/cells.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "kernel/bits.hpp"
#include "kernel/vector_loops.hpp"

namespace cardlab {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_gap(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

constexpr bool ends_cell(char c, char delimiter) {
    if (delimiter == kAnySeparator) {
        return is_gap(c) || c == ',' || c == ';' || c == '|' || c == '"';
    }
    return delimiter == ' ' ? is_gap(c) : c == delimiter;
}

constexpr bool comes_in_runs(char delimiter) {
    return delimiter == ' ' || delimiter == kAnySeparator;
}

std::size_t past_gap(std::string_view row, std::size_t at, char delimiter) {
    const auto is_skipped = [&](char c) {
        return comes_in_runs(delimiter) ? ends_cell(c, delimiter) : is_gap(c) && c != delimiter;
    };
    while (at < row.size() && is_skipped(row[at])) ++at;
    return at;
}

// The quote that pairs with the one at `at`, passing over doubled ones.
std::size_t matching_quote(std::string_view text, std::size_t at) {
    const char quote = text[at];
    at = text.find(quote, at + 1);
    while (at != kNowhere && at + 1 < text.size() && text[at + 1] == quote)
        at = text.find(quote, at + 2);
    return at;
}

// Where the quote that opens the cell closes, or 0 if the cell only happens to start with one.
std::size_t closing_quote(std::string_view row, char delimiter) {
    if (row[0] != '"' && row[0] != '\'') return 0;
    const std::size_t at = matching_quote(row, 0);
    if (at == kNowhere) return 0;
    const std::size_t next = comes_in_runs(delimiter) ? at + 1 : past_gap(row, at + 1, delimiter);
    return next == row.size() || ends_cell(row[next], delimiter) ? at : 0;
}

// A card printed as ('A', 's') or {rank: 1, suit: 2} is one cell.
std::size_t end_of_cell(std::string_view row, std::size_t at, char delimiter) {
    constexpr std::size_t kLongestGroup = 200;
    for (; at < row.size() && !ends_cell(row[at], delimiter); ++at) {
        if (row[at] != '(' && row[at] != '{') continue;
        const std::size_t length = row.substr(at, kLongestGroup).find(row[at] == '(' ? ')' : '}');
        if (length != kNowhere) at += length;
    }
    return at;
}

// Whether a cell can be taken as it stands, judging by its ends.
bool is_bare(std::string_view cell) {
    const auto is_ordinary = [](char c) { return static_cast<signed char>(c) > '/'; };
    return !cell.empty() && is_ordinary(cell.front()) && is_ordinary(cell.back()) &&
           cell.front() != '=' && cell.front() != '>';
}

// The quick way through most rows, which finds the delimiters 64 bytes at a time. Returns the rest
// of the row from the first cell that needs a closer look.
std::string_view split_plain_cells(std::string_view row, char delimiter,
                                   std::vector<std::string_view>& cells, std::size_t most_cells) {
    using vector_loops::bits_equal;
    constexpr std::size_t kBlock = vector_loops::kByteBlock;
    std::size_t start = 0;
    for (std::size_t at = 0; at < row.size() && cells.size() + kBlock < most_cells; at += kBlock) {
        std::array<char, kBlock> last_block{};
        const char* block = row.data() + at;
        if (row.size() - at < kBlock) {
            row.copy(last_block.data(), kBlock, at);
            block = last_block.data();
        }
        std::uint64_t ends = bits_equal(block, delimiter);
        std::uint64_t stops = bits_equal(block, '(') | bits_equal(block, '{');
        if (delimiter == ' ') stops |= bits_equal(block, '\t') | bits_equal(block, '\n');
        if (stops != 0) ends &= (std::uint64_t{1} << lowest_bit(stops)) - 1;
        for (; ends != 0; ends &= ends - 1) {
            const std::size_t end = at + lowest_bit(ends);
            std::string_view cell(row.data() + start, end - start);
            if (!is_bare(cell)) [[unlikely]] {
                while (cell.starts_with(' ')) cell.remove_prefix(1);
                if (cell.size() > 2 && (cell[0] == '"' || cell[0] == '\'') &&
                    std::find(cell.begin() + 1, cell.end(), cell[0]) == cell.end() - 1) {
                    cell = cell.substr(1, cell.size() - 2);
                }
                if (!cell.empty() && !is_bare(cell)) return row.substr(start);
            }
            if (!cell.empty() || delimiter != ' ') cells.emplace_back(cell.data(), cell.size());
            start = end + 1;
        }
        if (stops != 0) break;
    }
    return row.substr(start);
}

// The separator may not be known yet, so any of the usual ones will do.
bool borders_cell(std::string_view text, std::size_t at) {
    return at >= text.size() || contains(",;|\t\n", text.substr(at, 1));
}

bool opens_cell(std::string_view text, std::size_t quote) {
    return quote == 0 || borders_cell(text, text.find_last_not_of(' ', quote - 1));
}

// The quote that opens a cell at or after `from`, and that the line does not close.
std::size_t unclosed_quote(std::string_view line, std::size_t from) {
    for (std::size_t at = line.find('"', from); at != kNowhere; at = line.find('"', at + 1)) {
        if (!opens_cell(line, at)) continue;
        const std::size_t closing = matching_quote(line, at);
        if (closing == kNowhere) return at;
        at = closing;
    }
    return kNowhere;
}

}  // namespace

bool ends_inside_quotes(std::string_view line) {
    return unclosed_quote(line, 0) != kNowhere &&
           !(trimmed(line).starts_with('#') && is_blank_or_comment(line));
}

std::size_t row_length(std::string_view text) {
    const auto line_end = [&](std::size_t from) {
        return std::min(text.find('\n', from), text.size());
    };
    std::size_t end = line_end(0);
    if (!ends_inside_quotes(text.substr(0, end))) return end;
    for (std::size_t from = 0; (from = unclosed_quote(text.substr(0, end), from)) != kNowhere;) {
        const std::size_t closing = matching_quote(text, from);
        if (closing == kNowhere || !borders_cell(text, text.find_first_not_of(' ', closing + 1)))
            break;
        // Two quotes that each fill a cell are ditto marks.
        if (borders_cell(text, from + 1) && text[closing - 1] != '\n' && opens_cell(text, closing))
            break;
        from = closing + 1;
        end = line_end(from);
    }
    return end;
}

void split_cells(std::string_view row, char delimiter, std::vector<std::string_view>& cells,
                 std::size_t most_cells) {
    cells.clear();
    if (delimiter != kAnySeparator) row = split_plain_cells(row, delimiter, cells, most_cells);
    while (cells.size() < most_cells) {
        row.remove_prefix(past_gap(row, 0, delimiter));
        if (row.empty()) break;
        const std::size_t quote = closing_quote(row, delimiter);
        const std::size_t end = end_of_cell(row, quote, delimiter);
        cells.push_back(trimmed(quote > 0 ? row.substr(1, quote - 1) : row.substr(0, end)));
        // Between blanks, "-" and "->" are separators, not cells.
        if (comes_in_runs(delimiter) && quote == 0 &&
            cells.back().find_first_not_of("-=>/") == kNowhere) {
            cells.pop_back();
        }
        row.remove_prefix(std::min(end + 1, row.size()));
    }
    if (cells.size() == most_cells) return;
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

bool is_blank_or_comment(std::string_view line) {
    line = trimmed(line);
    // "#3", "#ff0000" and "#9 Dream" are labels when more cells follow them. "#EXTINF:1,a" is not.
    const std::size_t cell_end = line.find_first_of(",;");
    const bool is_word = line.find(' ') == kNowhere && cell_end < line.find(':');
    const bool is_label =
        line.size() > 1 && ((is_letter(line[1]) && is_word) ||
                            (is_digit(line[1]) && (is_word || std::ranges::count(line, ',') > 2)));
    return line.find_first_not_of(" \t,;|\"") == kNowhere || (line[0] == '#' && !is_label);
}

}  // namespace cardlab
