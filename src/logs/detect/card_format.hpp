// The second step of detection: which cells of the rows are cards, and of which deck.
#pragma once

#include "logs/card_format.hpp"
#include "logs/layouts/lookahead.hpp"
#include "logs/log_text.hpp"

namespace cardlab::logs {

// What remains of the user's options once the text has become rows by this format.
LogOptions options_for_rows(const LogOptions& given, const TextFormat& format);

// Judges by the next rows, and leaves them unread. `options` are those of options_for_rows.
CardFormat find_card_format(Lookahead& rows, const LogText& text, const TextFormat& text_format,
                            LogOptions options, const Warn& warn);

}  // namespace cardlab::logs
