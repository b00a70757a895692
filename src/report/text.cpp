#include "report/text.hpp"

#include <algorithm>
#include <set>

namespace cardlab::report {
namespace {

// If the series has balances, and they share it.
std::optional<std::uint64_t> seed_of_balances(const results::RunState& run,
                                              const std::string& series) {
    std::set<std::optional<std::uint64_t>> seeds;
    for (const results::Balance& balance : run.balances) {
        if (balance.series == series) seeds.insert(balance.seed);
    }
    return seeds.size() == 1 ? *seeds.begin() : std::nullopt;
}

}  // namespace

std::vector<std::string> sweep_names(const results::Result& result) {
    std::vector<std::string> names;
    for (const auto& [variable, value] : result.sweep) names.push_back(variable);
    return names;
}

std::vector<std::string> sweep_values(const results::Result& result) {
    std::vector<std::string> values;
    for (const auto& [variable, value] : result.sweep) values.push_back(results::text_of(value));
    return values;
}

void write_tables(const results::Summary& summary, Style style, const Sink& sink) {
    auto tournament = summary.tournaments.begin();
    for (auto first = summary.results.begin(); first != summary.results.end();) {
        const results::Result& result = *first->result;
        const auto end =
            std::find_if(first, summary.results.end(), [&](const results::ResultSummary& other) {
                return result.tournament.empty() ? other.result->series != result.series
                                                 : other.result->tournament != result.tournament;
            });
        if (first != summary.results.begin()) sink("\n\n");
        if (!result.tournament.empty()) {
            sink(tournament_table(*tournament++, {first, end}, style));
        } else if (end - first > 1) {
            sink(result.is_game()
                     ? game_sweep_table({first, end}, seed_of_balances(*summary.run, result.series),
                                        style)
                     : audit_sweep_table({first, end}, style));
        } else {
            sink((result.is_game() ? game_table : audit_table)(*first, style));
        }
        for (const results::BalanceSummary& balance : summary.balances) {
            if (balance.balance->series == result.series) sink(balance_sentence(balance, style));
        }
        first = end;
    }
    if (!summary.complete) sink("\nThese results are partial: not all of the run is in them.\n");
}

}  // namespace cardlab::report
