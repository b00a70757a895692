// Whose games are fitted together: those of one player, or of one group of people.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/flip/fit/evidence.hpp"

namespace cardlab::flip {

struct Sample {
    std::string name;
    std::vector<PlayedSeat> seats;
};

// In the natural order of their names.
std::vector<Sample> samples_by_player(std::span<const PlayedSeat> seats);
// In order of appearance, with names that compare without case. Seats without a group make up
// "all".
std::vector<Sample> samples_by_group(std::span<const PlayedSeat> seats);

}  // namespace cardlab::flip
