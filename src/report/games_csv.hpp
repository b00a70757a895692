#pragma once

#include <span>

#include "base/sink.hpp"
#include "exec/worker.hpp"
#include "results/csv_tables.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

bool has_rows(const results::CsvTable& table, const results::Summary& summary);
void write_csv(const results::CsvTable& table, const results::Summary& summary, const Sink& sink);

// --games-csv, which ends with a column for each of the sweep variables.
void write_games_header(std::span<const std::string> variables, const Sink& sink);
void write_games(const results::Result& result, std::span<const std::string> variables,
                 std::span<const exec::PlayedGame> games, const Sink& sink);

}  // namespace cardlab::report
