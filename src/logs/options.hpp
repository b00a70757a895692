// What the user has said about a log. The rest is worked out from its early rows.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cards/deck.hpp"

namespace cardlab::logs {

// The cells begin..end-1 of a row, from 0.
struct Columns {
    static constexpr std::size_t kToTheEnd = std::numeric_limits<std::size_t>::max();

    std::size_t begin = 0;
    std::size_t end = kToTheEnd;

    // "3", "3-15" or "3-", counted from 1. Returns nothing for text of another form, and throws for
    // a bad range such as "0" or "5-2".
    static std::optional<Columns> parse(std::string_view text);
    std::string text() const;
    std::size_t size() const { return end - begin; }
    // These columns, as far as a row of that width reaches.
    Columns within(std::size_t width) const { return {begin, std::min(end, width)}; }

    auto operator<=>(const Columns&) const = default;
};

// The data rows first..last, from 1.
struct Rows {
    std::uint64_t first = 1;
    std::uint64_t last = std::numeric_limits<std::uint64_t>::max();

    // "1-500" or "501-".
    static Rows parse(std::string_view text);
    std::uint64_t count() const { return last - first + 1; }
};

// Whether a list of columns names any, as opposed to numbering them all.
bool has_names(std::string_view columns);

// One character, or "tab" or "space".
char parse_delimiter(std::string_view text);

// In the order of the choices of --layout.
enum class LayoutKind : std::uint8_t { kAuto, kRows, kAcross, kDown, kTidy, kPbn };

using Flags = std::vector<std::pair<std::string, std::string>>;  // a switch has an empty value

struct LogOptions {
    LayoutKind layout = LayoutKind::kAuto;
    std::shared_ptr<const Deck> deck;
    std::optional<unsigned> cards;
    std::optional<unsigned> first;
    std::optional<unsigned> hands;
    bool unordered = false;
    std::optional<std::uint64_t> skip_rows;
    // --columns sets one of these: `columns` for a plain range such as 3-15, and `column_list` for
    // names, lists and joins.
    std::optional<Columns> columns;
    std::string column_list;
    std::optional<char> delimiter;
    std::optional<std::string> match;
    std::string encoding;
    std::optional<Rows> rows;
    // `deck` is not the user's, but was inferred from an earlier file.
    bool deck_is_inherited = false;
    bool deck_is_guessed = false;  // the inherited deck was guessed from the largest number seen
    // Where a later file may have a header: in as many rows as an earlier file has, or in the lines
    // that stand above the first file's deals.
    unsigned header_rows_of_earlier_files = 0;
    std::uint64_t lines_above_first_deal = 0;
    // Whether a deck of whole numbers may be guessed from the largest of them.
    bool may_guess_deck = true;
    // The command line, for refusals that suggest another.
    std::vector<std::string> paths;
    Flags flags;

    std::optional<unsigned> deck_size() const { return deck ? deck->size() : cards; }
    // Whether adjoining columns of cards may be more than one draw. --first and --hands deny it.
    bool may_split_columns() const { return !first && !hands; }
    // The user's command, ready to paste, with `changes` added or in place of the same flags.
    std::string command_with(const Flags& changes) const;
};

}  // namespace cardlab::logs
