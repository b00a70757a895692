#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab {

enum Color : std::uint8_t { kRed, kYellow, kBlue, kGreen, kNoColor };

// Ranks 0 to 9 are the numbers.
enum Rank : std::uint8_t { kDrawTwo = 10, kSkip, kReverse, kWild, kWildFour };

constexpr unsigned kColors = 4;
constexpr unsigned kRanks = 15;

// What is printed on an UNO card.
struct Face {
    std::uint8_t color = kNoColor;
    std::uint8_t rank = kWild;

    constexpr bool is_number() const { return rank < kDrawTwo; }
    constexpr bool is_wild() const { return rank >= kWild; }
    constexpr unsigned points() const { return is_number() ? rank : is_wild() ? 50 : 20; }
    bool operator==(const Face&) const = default;
};

// "red 4", "104" or "红4".
enum class Notation : std::uint8_t { kText, kCode, kChinese };

std::string color_name(unsigned color, Notation notation);
std::string face_name(Face face, Notation notation);

// Takes any notation, in any case and spacing.
std::optional<Face> read_face(std::string_view text);

// The labels in `notation` if every one names an UNO card, else as they are.
std::vector<std::string> in_notation(const std::vector<std::string>& labels, Notation notation);

}  // namespace cardlab
