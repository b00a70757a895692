#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

std::string share_with_margin(const games::Record& record) {
    if (!record.win_share_ci) return percent(record.win_share);
    return fmt::format("{} ±{:.2f}", percent(record.win_share),
                       50 * (record.win_share_ci->high - record.win_share_ci->low));
}

// The first few that the player has over the sweep.
std::string variants_of(std::span<const results::ResultSummary> series, std::size_t player,
                        std::string games::PlayerConfig::*field) {
    std::vector<std::string> texts;
    for (const results::ResultSummary& each : series) {
        if (player >= each.game()->players.size() || texts.size() > 3) continue;
        const std::string text = printable(each.result->game().players[player].*field);
        if (std::ranges::count(texts, text) == 0) texts.push_back(texts.size() == 3 ? "..." : text);
    }
    return joined(texts, " | ");
}

// Long specs would make a wide table, so a sweep's columns are numbered and named in a legend.
std::string sweep_legend(std::span<const results::ResultSummary> series, std::size_t players) {
    TextTable legend("l");
    for (std::size_t player = 0; player < players; ++player) {
        legend.add({fmt::format("P{}", player + 1),
                    variants_of(series, player, &games::PlayerConfig::name),
                    "strategy " + variants_of(series, player, &games::PlayerConfig::strategy)});
    }
    return legend.text("  ");
}

std::string turns_with_margin(const games::Summary& game) {
    if (!game.turns.ci) return fixed(game.turns.mean, game.games ? 2 : 4);
    return fmt::format("{:.2f} ±{:.2f}", *game.turns.mean, game.turns.ci->high - *game.turns.mean);
}

std::string solitaire_rows(std::span<const results::ResultSummary> series) {
    TextTable table("r");
    std::vector<std::string> header = sweep_names(*series[0].result);
    header.insert(header.end(), {"Turns", "Games", "Minutes"});
    table.add(header);
    for (const results::ResultSummary& each : series) {
        const games::Summary& game = *each.game();
        std::vector<std::string> row = sweep_values(*each.result);
        row.insert(row.end(), {turns_with_margin(game), game.games ? grouped(*game.games) : "exact",
                               fixed(game.minutes.mean, 1)});
        table.add(row);
    }
    return table.text();
}

// A row for each player of each result.
std::string measures_rows(std::span<const results::ResultSummary> series) {
    if (series[0].game()->details.empty()) return "";
    TextTable table("r");
    std::vector<std::string> header = sweep_names(*series[0].result);
    header.emplace_back("Per game");
    for (const auto& figure : series[0].game()->details[0].measures)
        header.push_back(replaced(figure.name, "_", " "));
    table.add(header);
    for (const results::ResultSummary& each : series) {
        for (std::size_t player = 0; player < each.game()->details.size(); ++player) {
            std::vector<std::string> row = sweep_values(*each.result);
            row.push_back(fmt::format("P{}", player + 1));
            for (const auto& figure : each.game()->details[player].measures)
                row.push_back(fixed(figure.mean, 2));
            table.add(row);
        }
    }
    return table.text() + "\n";
}

}  // namespace

std::string game_sweep_table(std::span<const results::ResultSummary> series,
                             std::optional<std::uint64_t> seed, Style style) {
    const results::Result& first = *series[0].result;
    std::size_t players = 0;
    for (const results::ResultSummary& each : series) {
        players = std::max(players, each.game()->players.size());
    }
    TextTable table("r");
    std::vector<std::string> header = sweep_names(first);
    for (std::size_t player = 0; player < players; ++player) {
        header.push_back(fmt::format("P{}", player + 1));
    }
    header.insert(header.end(), {"Games", "Turns", "Minutes", "Ahead"});
    table.add(header);
    std::string notes;
    for (const results::ResultSummary& each : series) {
        const games::Summary& game = *each.game();
        std::vector<std::string> row = sweep_values(*each.result);
        for (std::size_t at = 0; at < players; ++at) {
            row.push_back(at < game.players.size() ? share_with_margin(game.players[at]) : "");
        }
        const bool is_clear = game.lead && game.lead->is_clear;
        row.insert(row.end(), {game.games ? grouped(*game.games) : "exact",
                               fixed(game.turns.mean, 1), fixed(game.minutes.mean, 1),
                               is_clear ? fmt::format("P{}", game.lead->first + 1) : "-"});
        table.add(row);
        if (game.unfinished_rate > 0 && notes.empty()) notes = unfinished_note(*each.result);
    }
    const stats::Real confidence = series[0].game()->confidence;
    const bool is_solitaire = players == 1;
    return fmt::format(
        "{}: {}{}\n{}\n\n{}\n{}\n{}{}{}", style.strong(printable(first.series)),
        is_solitaire ? "mean turns" : "win shares",
        confidence ? fmt::format(", with {:g}% intervals", 100 * *confidence) : "",
        shared_settings(series) + (seed ? fmt::format(", from seed {}", *seed) : ""),
        sweep_legend(series, players), is_solitaire ? solitaire_rows(series) : table.text(),
        measures_rows(series), notes,
        is_solitaire ? ""
                     : "Ahead names the player with the most wins, where that is beyond chance.\n");
}

}  // namespace cardlab::report
