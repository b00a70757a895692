#include "games/flip/fit/log_cells.hpp"

#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace cardlab::flip {

std::optional<unsigned> read_whole(std::string_view text) {
    const std::optional<double> number = read_table_number(narrowed(text));
    if (!number || *number < 0 || *number > 1e9 || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<unsigned>(*number);
}

std::string as_label(std::string_view text) {
    if ((text.ends_with(".0") || text.ends_with(",0")) && read_whole(text)) text.remove_suffix(2);
    return std::string(text);
}

std::string as_name(std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && text[0] == '\'' && contains("=+-@", text.substr(1, 1)))
        text.remove_prefix(1);
    return composed(as_label(text));
}

std::optional<bool> read_mark(std::string_view text) {
    const std::string word = " " + lowercase(as_label(text)) + " ";
    if (contains(" true yes y t 1 x match matched hit correct success wahr vrai ", word))
        return true;
    if (text.empty() ||
        contains(" false no n f 0 miss mismatch nomatch wrong fail failure falsch faux ", word))
        return false;
    return std::nullopt;
}

namespace {

std::optional<RowAndColumn> read_bracketed(std::string_view text) {
    if (text.size() > 2 && contains("[(", text.substr(0, 1)) &&
        contains("])", text.substr(text.size() - 1))) {
        text = trimmed(text.substr(1, text.size() - 2));
        const std::size_t gap = text.find_first_of(",; ");
        const std::size_t second = text.find_first_not_of(",; ", gap);
        if (second == std::string_view::npos) return std::nullopt;
        const auto row = read_whole(text.substr(0, gap));
        const auto column = read_whole(text.substr(second));
        if (row && column) return RowAndColumn{*row, *column};
    }
    return std::nullopt;
}

}  // namespace

std::optional<LoggedPlace> read_place_cell(std::string_view text) {
    if (const auto number = read_whole(text)) return LoggedPlace{{0, *number}, PlaceStyle::kNumber};
    if (const auto both = read_bracketed(text))
        return LoggedPlace{*both, PlaceStyle::kRowAndColumn};
    if (const auto named = read_cell_name(text)) return LoggedPlace{*named, PlaceStyle::kLettered};
    return std::nullopt;
}

std::optional<LoggedPlace> read_row_and_column(std::string_view row, std::string_view column) {
    if (read_whole(row) && read_whole(column))
        return LoggedPlace{{*read_whole(row), *read_whole(column)}, PlaceStyle::kRowAndColumn};
    for (const auto& [letter, number] : {std::pair(column, row), std::pair(row, column)}) {
        if (const auto named = read_cell_name(std::string(letter) + as_label(number)))
            return LoggedPlace{*named, PlaceStyle::kLettered};
    }
    return std::nullopt;
}

std::vector<std::string> rejoin_cells(const std::vector<std::string>& cells,
                                      bool splits_at_blanks) {
    std::vector<std::string> pieces = cells;
    if (splits_at_blanks) {
        pieces.clear();
        for (const std::string_view word : split(cells[0], ' ')) {
            if (!word.empty()) pieces.emplace_back(word);
        }
    }
    std::vector<std::string> mended;
    for (const std::string& piece : pieces) {
        if (!mended.empty() && read_bracketed(mended.back() + "," + piece) &&
            !read_bracketed(mended.back())) {
            mended.back() += "," + piece;
        } else {
            mended.push_back(piece);
        }
    }
    return mended;
}

}  // namespace cardlab::flip
