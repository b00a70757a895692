// The first step of detection: how the text becomes rows. This step makes no claim about the cards.
#pragma once

#include <vector>

#include "logs/detect/sample.hpp"
#include "logs/log_text.hpp"

namespace cardlab::logs {

TextFormat find_text_format(const LogText& text, const LogOptions& options, const Warn& warn);

// `format`, with the columns of `list` selected. Names are looked up in the first row that has them
// all, and may change the delimiter.
TextFormat with_selection(TextFormat format, const std::string& list, const LogText& text,
                          const LogOptions& options);

// The formats in which an early row could be a header, likeliest first.
std::vector<TextFormat> with_each_delimiter(const TextFormat& format, const LogOptions& options);

Sample early_sample(const LogText& text, const TextFormat& format, const LogOptions& options);

}  // namespace cardlab::logs
