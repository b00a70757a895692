#include "logs/layouts/text_format.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "logs/layouts/delimited.hpp"
#include "logs/layouts/lists.hpp"
#include "logs/layouts/matches.hpp"
#include "logs/layouts/pbn.hpp"
#include "logs/layouts/tidy.hpp"
#include "tables/cells.hpp"

namespace cardlab::logs {
namespace {

std::string name_of_delimiter(char delimiter) {
    switch (delimiter) {
        case ',':
            return "commas";
        case ';':
            return "semicolons";
        case '\t':
            return "tabs";
        case ' ':
            return "blanks";
        case kAnySeparator:
            return "blanks and punctuation";
        default:
            return in_quotes({&delimiter, 1});
    }
}

std::string name_of_syntax(const TextFormat& format) {
    switch (format.syntax) {
        case Syntax::kLists:
            return format.opening == '['   ? "lists in brackets"
                   : format.opening == '(' ? "lists in parentheses"
                                           : "lists in braces";
        case Syntax::kJson:
            return format.json.spreads_lists && !format.json.keys[0].empty()
                       ? "JSON records, with the cards under " + joined(format.json.keys)
                       : "JSON records";
        case Syntax::kMatches:
            return "lines that match " + format.pattern;
        case Syntax::kNumbered:
            return "numbered lines";
        case Syntax::kPbn:
            return format.has_tags ? "PBN" : "PBN deals without tags";
        case Syntax::kDelimited:
            break;
    }
    return "text delimited by " + name_of_delimiter(format.delimiter);
}

RowStream rows_of_syntax(const TextFormat& format, RowReader text, const Warn& warn) {
    switch (format.syntax) {
        case Syntax::kLists:
            return list_rows(std::move(text), format.opening, format.delimiter, warn);
        case Syntax::kJson:
            return json_rows(std::move(text), format.json, warn);
        case Syntax::kMatches:
            return matched_rows(std::move(text), format.pattern, format.delimiter);
        case Syntax::kNumbered:
            return numbered_rows(std::move(text));
        case Syntax::kPbn:
            return pbn_rows(std::move(text), format.has_tags, warn);
        case Syntax::kDelimited:
            break;
    }
    return delimited_rows(std::move(text), format.delimiter, format.prefix_end, warn);
}

}  // namespace

std::string TextFormat::text() const {
    std::string words = name_of_syntax(*this);
    if (skipped_lines > 0) words += ", after " + counted(skipped_lines, "line");
    if (prefix_end != '\0') words += ", each row from its last " + in_quotes({&prefix_end, 1});
    if (selection && selection->list != "1-") words += ", columns " + selection->list;
    if (is_tidy) words += ", as a tidy table";
    if (multiline) words += multiline->downward ? ", down the lines" : ", across several lines";
    if (cards_run_together) words += ", with cards that run together";
    return words;
}

RowStream TextFormat::rows(ByteSource source, const Warn& warn) const {
    RowStream rows = rows_of_syntax(*this, RowReader(std::move(source), skipped_lines), warn);
    if (selection) rows = selected_rows(std::move(rows), *selection);
    if (selection && is_tidy) rows = tidy_rows(std::move(rows), selection->size() == 3);
    if (multiline) rows = multiline_rows(std::move(rows), *multiline);
    if (cards_run_together) rows = with_poker_cards_apart(std::move(rows));
    return rows;
}

}  // namespace cardlab::logs
