// The report for a person at a terminal.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/sink.hpp"
#include "report/style.hpp"
#include "results/number_text.hpp"
#include "results/summary.hpp"
#include "tables/writers.hpp"

namespace cardlab::report {

void write_text(const results::Summary& summary, Style style, const Sink& sink);

// Each function below renders one section of the report, without its conclusion.
using Results = std::span<const results::ResultSummary>;
std::string game_text(const results::ResultSummary& result, Style style);
// `seed` is given if the results derive their seeds from it.
std::string game_sweep_text(Results series, std::optional<std::uint64_t> seed, Style style);
std::string tournament_text(const results::Tournament& tournament, Results pairings, Style style);
// Empty without --baseline.
std::string contrast_text(Results section);
std::string audit_text(const results::ResultSummary& result, Style style);
std::string audit_sweep_text(Results series, Style style);

// Two tables with a column for each player, simulated or real: the measures, and recall by lag.
std::string requested_text(std::span<const std::string> names,
                           std::span<const games::RequestedSummary> players);

// A heading such as "1,000 games on poker52, classic rules, seed 1". Settings that differ among the
// results are left out.
std::string common_heading(Results results);

// A line that says why some games of the result were cut off.
std::string unfinished_note(const results::Result& result);

// The first columns of a sweep's table, and a result's cells in them.
tables::Columns sweep_columns(const results::Result& result);
tables::Row sweep_cells(const results::Result& result);

// The parts of the report use these throughout.
using results::fixed;
using results::p_value;
using results::percent;
using results::significant;
using tables::AddRow;
using tables::Columns;
using tables::left;
using tables::Row;
using tables::Table;

}  // namespace cardlab::report
