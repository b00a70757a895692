#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cardlab::games {

constexpr unsigned kMaxSeats = 10;

// The player in each seat.
using Seating = std::array<std::uint8_t, kMaxSeats>;

constexpr Seating kAsListed = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

// kRotate is duplicate deals, as in bridge: a block of as many games as players shares its random
// streams, and the players move one seat on each time.
enum class SeatingRule : std::uint8_t { kRandom, kFixed, kRotate };

// The names, in the order of SeatingRule.
std::vector<std::string> seating_names();
std::string name_of(SeatingRule rule);
SeatingRule seating_named(std::string_view name);

}  // namespace cardlab::games
