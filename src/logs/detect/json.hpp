#pragma once

#include <optional>

#include "logs/log_text.hpp"

namespace cardlab::logs {

// Finds the records of a JSON log, and the keys that are its columns. Gives nothing for other text,
// and for plain lists of cards, which are read faster as lists.
std::optional<TextFormat> find_json(const LogText& text, const LogOptions& options);

}  // namespace cardlab::logs
