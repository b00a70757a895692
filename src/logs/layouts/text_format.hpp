// How a log's text becomes rows of cells. A new layout is a file in this folder and a case here.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "io/byte_source.hpp"
#include "logs/layouts/column_selection.hpp"
#include "logs/layouts/json.hpp"
#include "logs/layouts/multiline.hpp"

namespace cardlab::logs {

enum class Syntax : std::uint8_t { kDelimited, kLists, kJson, kMatches, kNumbered, kPbn };

struct TextFormat {
    Syntax syntax = Syntax::kDelimited;
    std::uint64_t skipped_lines = 0;
    char delimiter = ',';
    char prefix_end = '\0';    // kDelimited: see delimited_rows
    char opening = '[';        // kLists
    JsonFormat json = {};      // kJson
    std::string pattern = {};  // kMatches
    bool has_tags = true;      // kPbn

    // These steps follow the syntax, in this order.
    std::optional<ColumnSelection> selection = {};
    bool is_tidy = false;  // of the selected columns
    std::optional<MultilineFormat> multiline = {};
    bool cards_run_together = false;  // as in AhKd

    // Whether every cell of a row should be a card, so that no columns are left to choose.
    bool yields_only_cards() const { return selection || multiline || syntax == Syntax::kPbn; }
    // Whether a row's cells are the values of json.keys, one each.
    bool keys_name_columns() const { return !json.spreads_lists && !selection; }
    // The format in words, as in "text delimited by commas".
    std::string text() const;
    // Once the stream has ended, it must not be read again.
    RowStream rows(ByteSource source, const Warn& warn) const;
};

}  // namespace cardlab::logs
