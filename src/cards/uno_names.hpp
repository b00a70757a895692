#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardlab/cards/uno_face.hpp"
#include "cardlab/core/key.hpp"

namespace cardlab {

// How an UNO card is written: "red 4", "104" or "红4".
enum class Notation : std::uint8_t { kText, kCode, kChinese };

// The setting that chooses a notation, and the parser of its value.
Key notation_key();
Notation notation_named(std::string_view name);

std::string color_name(unsigned color, Notation notation);
std::string face_name(Face face, Notation notation);

// Parses a card in any notation, with any case and spacing.
std::optional<Face> read_face(std::string_view text);

// The labels in `notation` if every one names an UNO card, else as they are.
std::vector<std::string> in_notation(const std::vector<std::string>& labels, Notation notation);

}  // namespace cardlab
