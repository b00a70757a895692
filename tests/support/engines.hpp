// Holds a game's lane engine to its general engine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cardlab::support {

// Plays about that many turns of a table on each engine. Every figure, and the whole distribution
// of the games' lengths, must agree within chance.
void check_engines_agree(std::string_view game, const std::string& table, std::uint64_t turns);

// The lane engine's quick tally must be that of its games one by one, however the range is cut.
void check_tally_is_sum_of_outcomes(std::string_view game, const std::string& table);

}  // namespace cardlab::support
