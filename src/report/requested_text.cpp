#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using Players = std::span<const games::RequestedSummary>;

std::string with_margin(const games::MeasureSummary& measure) {
    return fixed(measure.mean, 2) +
           (measure.ci ? fmt::format(" ±{:.2f}", measure.ci->high - *measure.mean) : "");
}

Table measures_table(const Columns& names, Players players) {
    return {Columns{left("Per game")} + names, [players](const AddRow& add) {
                for (std::size_t at = 0; at < players[0].measures.size(); ++at) {
                    Row row = {replaced(players[0].measures[at].name, "_", " ")};
                    for (const games::RequestedSummary& player : players)
                        row.emplace_back(with_margin(player.measures[at]));
                    add(row);
                }
            }};
}

tables::Cell hit_rate(const games::RequestedSummary& player, std::uint64_t first_lag,
                      std::uint64_t last_lag) {
    std::uint64_t chances = 0;
    std::uint64_t hits = 0;
    for (const games::LagSummary& each : player.lags) {
        if (each.lag < first_lag || each.lag > last_lag) continue;
        chances += each.chances;
        hits += each.chances - each.misses;
    }
    if (chances == 0) return {};
    return fmt::format("{:.0f}% of {}", 100 * *stats::ratio(hits, chances), grouped(chances));
}

// A row for each doubling of the lag.
Table lags_table(const Columns& names, Players players) {
    return {Columns{left("Chances taken, by lag")} + names, [players](const AddRow& add) {
                std::uint64_t longest = 0;
                for (const games::RequestedSummary& player : players)
                    longest = std::max(longest, player.lags.empty() ? 0 : player.lags.back().lag);
                for (std::uint64_t first = 1; first <= longest; first *= 2) {
                    const std::uint64_t last = 2 * first - 1;
                    Row row = {first == last ? "1 turn" : fmt::format("{} to {}", first, last)};
                    for (const games::RequestedSummary& player : players)
                        row.push_back(hit_rate(player, first, last));
                    add(row);
                }
            }};
}

}  // namespace

std::string requested_text(std::span<const std::string> names, Players players) {
    const Columns columns(names.begin(), names.end());
    const Table lags = lags_table(columns, players);
    return as_text(measures_table(columns, players)) + "\n" +
           (lags.empty() ? "" : as_text(lags) + "\n");
}

}  // namespace cardlab::report
