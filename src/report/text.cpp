#include "report/text.hpp"

#include <set>

namespace cardlab::report {
namespace {

// Empty unless the series has balances, and they all have one seed.
std::optional<std::uint64_t> seed_of_balances(const results::RunState& run,
                                              const std::string& series) {
    std::set<std::optional<std::uint64_t>> seeds;
    for (const results::Balance& balance : run.balances) {
        if (balance.series == series) seeds.insert(balance.seed);
    }
    return seeds.size() == 1 ? *seeds.begin() : std::nullopt;
}

std::string section_text(const results::Summary& summary, const results::Section& section,
                         Style style) {
    const Results results = summary.results_in(section);
    const results::Result& first = *results[0].result;
    if (section.tournament) {
        const results::Tournament& tournament = summary.tournaments[*section.tournament];
        std::string text = tournament_text(tournament, results, style);
        for (const results::ResultSummary& pairing : results) {
            if (pairing.decision) text += style.line(pairing.conclusion);
        }
        return text + contrast_text(results) + style.line(tournament.conclusion);
    }
    if (results.size() == 1)
        return (first.is_game() ? game_text : audit_text)(results[0], style) +
               style.line(results[0].conclusion);
    return (first.is_game()
                ? game_sweep_text(results, seed_of_balances(*summary.run, first.series), style)
                : audit_sweep_text(results, style)) +
           contrast_text(results) + (section.conclusion ? style.line(*section.conclusion) : "");
}

}  // namespace

Columns sweep_columns(const results::Result& result) {
    Columns columns;
    for (const auto& [variable, value] : result.sweep) columns.emplace_back(variable);
    return columns;
}

Row sweep_cells(const results::Result& result) {
    Row cells;
    for (const auto& [variable, value] : result.sweep) cells.emplace_back(results::text_of(value));
    return cells;
}

void write_text(const results::Summary& summary, Style style, const Sink& sink) {
    for (const results::Section& section : summary.sections) {
        if (section.first > 0) sink("\n\n");
        sink(section_text(summary, section, style));
        for (const results::BalanceSummary& balance : summary.balances) {
            if (balance.balance->series == summary.results[section.first].result->series)
                sink(style.line(results::conclude_balance(balance)));
        }
    }
    if (!summary.complete) sink("\nThese results are partial: not all of the run is in them.\n");
}

}  // namespace cardlab::report
