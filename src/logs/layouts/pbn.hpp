// Bridge's Portable Bridge Notation, by its import rules. Only the Board, Date and Deal tags are
// used.
#pragma once

#include "cardlab/core/input_file.hpp"
#include "logs/layouts/row.hpp"
#include "tables/row_reader.hpp"

namespace cardlab::logs {

constexpr unsigned kBridgeHands = 4;

bool has_deal_tag(std::string_view text);
// A deal as the tag's value is written, "N:AK2.Q.T98.J ...", with or without the tag.
bool has_bare_deal(std::string_view text);

// Each deal as the hands of North, East, South and West. Without `has_tags`, each line that holds
// a bare deal is a game.
RowStream pbn_rows(RowReader text, bool has_tags, Warn warn);

}  // namespace cardlab::logs
