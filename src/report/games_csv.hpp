#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/sink.hpp"
#include "exec/worker.hpp"
#include "results/result.hpp"

namespace cardlab::report {

// The file of --games-csv, which ends with a column for each sweep variable. It has a row for each
// of millions of games, so it is formatted directly and not through a Table.
void write_games_header(const std::vector<std::string>& variables, const Sink& sink);
void write_games(const results::Result& result, const std::vector<std::string>& variables,
                 std::span<const exec::PlayedGame> games, const Sink& sink);

}  // namespace cardlab::report
