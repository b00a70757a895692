#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardlab {

bool is_utf8(std::string_view text);

// Converts to lowercase, independently of the locale.
std::string lowercase(std::string_view text);

// Converts full-width letters, digits and signs, as Chinese keyboards type them, to ASCII.
std::string narrowed(std::string_view text);

// Joins letters and their accents (NFC), so that both spellings of "é" are the same bytes.
std::string composed(std::string_view text);

// The width in terminal columns. Chinese characters and emoji take two, combining marks none.
std::size_t display_width(std::string_view text);

// The first `count` characters.
std::string_view leading_characters(std::string_view text, std::size_t count);

// Escapes control characters, direction overrides and invalid UTF-8 as \xNN, so that user text is
// safe to print on a terminal.
std::string printable(std::string_view text);

}  // namespace cardlab
