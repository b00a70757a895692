#pragma once

#include <span>
#include <string>

#include "base/sink.hpp"
#include "report/style.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

// The report for a person. A sweep is one table with a row for each result.
void write_tables(const results::Summary& summary, Style style, const Sink& sink);

std::string game_table(const results::ResultSummary& result, Style style);
// `seed` is given if the results derive theirs from it.
std::string game_sweep_table(std::span<const results::ResultSummary> series,
                             std::optional<std::uint64_t> seed, Style style);
std::string tournament_table(const results::Tournament& tournament,
                             std::span<const results::ResultSummary> pairings, Style style);
std::string audit_table(const results::ResultSummary& result, Style style);
std::string audit_sweep_table(std::span<const results::ResultSummary> series, Style style);

std::string balance_sentence(const results::BalanceSummary& summary, Style style);

// "1,000 games on poker52, classic rules, seed 1", less what differs among the results.
std::string shared_settings(std::span<const results::ResultSummary> results);

// A line that says why some of its games were cut off.
std::string unfinished_note(const results::Result& result);

// The first cells of a sweep table's header, and of one of its rows.
std::vector<std::string> sweep_names(const results::Result& result);
std::vector<std::string> sweep_values(const results::Result& result);

}  // namespace cardlab::report
