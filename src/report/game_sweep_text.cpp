#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

std::string label_of(std::size_t player) {
    return fmt::format("P{}", player + 1);
}

std::string share_with_margin(const games::PlayerSummary& player) {
    if (!player.win_share_ci) return percent(player.win_share);
    return fmt::format("{} ±{:.2f}", percent(player.win_share),
                       50 * (player.win_share_ci->high - player.win_share_ci->low));
}

// The first few values that one of a player's fields takes over the sweep.
std::string variants_of(Results series, std::size_t player,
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
std::string sweep_legend(Results series, std::size_t players) {
    TextTable legend("l");
    for (std::size_t player = 0; player < players; ++player) {
        legend.add({label_of(player), variants_of(series, player, &games::PlayerConfig::name),
                    "strategy " + variants_of(series, player, &games::PlayerConfig::strategy)});
    }
    return legend.text("  ");
}

std::string turns_with_margin(const games::Summary& game) {
    if (!game.turns.ci) return fixed(game.turns.mean, game.games ? 2 : 4);
    return fmt::format("{:.2f} ±{:.2f}", *game.turns.mean, game.turns.ci->high - *game.turns.mean);
}

std::string games_played(const games::Summary& game) {
    return game.games ? grouped(*game.games) : "exact";
}

// "P1", or for identical copies "P1,P2".
tables::Cell clear_leader(const results::ResultSummary& result) {
    if (!result.is_clear_in_sweep) return {};
    const games::Standings& standings = result.standings;
    std::vector<std::string> labels;
    for (const unsigned player : standings.groups[standings.lead->first].players)
        labels.push_back(label_of(player));
    return joined(labels, ",");
}

tables::Cell decision_cell(const results::ResultSummary& result) {
    return result.decision->verdict ? name_of(*result.decision->verdict) : "undecided";
}

std::string footer_of(Results series) {
    if (series[0].decision)
        return "Decision says where P1 stands against P2, for each row by itself.\n";
    return fmt::format(
        "Ahead names the player with the most wins{}.\n",
        series[0].result->is_exact() ? "" : ", where that is beyond chance among so many rows");
}

Table shares_table(Results series, std::size_t players) {
    const bool has_matches = std::ranges::any_of(series, [](const results::ResultSummary& each) {
        return each.game()->rounds_of_match().has_value();
    });
    Columns columns = sweep_columns(*series[0].result);
    for (std::size_t player = 0; player < players; ++player) columns.emplace_back(label_of(player));
    columns.emplace_back("Games");
    if (has_matches) columns.emplace_back("Rounds");
    return {columns + Columns{"Turns", "Minutes", series[0].decision ? "Decision" : "Ahead"},
            [series, players, has_matches](const AddRow& add) {
                for (const results::ResultSummary& each : series) {
                    const games::Summary& game = *each.game();
                    Row row = sweep_cells(*each.result);
                    for (std::size_t at = 0; at < players; ++at)
                        row.emplace_back(
                            at < game.players.size() ? share_with_margin(game.players[at]) : "");
                    row.emplace_back(games_played(game));
                    if (has_matches) row.emplace_back(fixed(game.rounds_of_match(), 1));
                    add(row + Row{fixed(game.turns.mean, 1), fixed(game.minutes.mean, 1),
                                  each.decision ? decision_cell(each) : clear_leader(each)});
                }
            }};
}

Table turns_table(Results series) {
    return {sweep_columns(*series[0].result) + Columns{"Turns", "Games", "Minutes"},
            [series](const AddRow& add) {
                for (const results::ResultSummary& each : series) {
                    const games::Summary& game = *each.game();
                    add(sweep_cells(*each.result) + Row{turns_with_margin(game), games_played(game),
                                                        fixed(game.minutes.mean, 1)});
                }
            }};
}

// A row for each player of each result that has the measures of `sample`.
Table requested_table(Results series, const games::RequestedSummary& sample) {
    Columns columns = sweep_columns(*series[0].result) + Columns{"Per game"};
    for (const games::MeasureSummary& measure : sample.measures)
        columns.emplace_back(replaced(measure.name, "_", " "));
    return {columns, [series](const AddRow& add) {
                for (const results::ResultSummary& each : series) {
                    const std::vector<games::PlayerSummary>& players = each.game()->players;
                    for (std::size_t at = 0; at < players.size() && players[at].requested; ++at) {
                        Row row = sweep_cells(*each.result) + Row{label_of(at)};
                        for (const games::MeasureSummary& measure : players[at].requested->measures)
                            row.emplace_back(fixed(measure.mean, 2));
                        add(row);
                    }
                }
            }};
}

}  // namespace

std::string game_sweep_text(Results series, std::optional<std::uint64_t> seed, Style style) {
    std::size_t players = 0;
    std::string note;
    for (const results::ResultSummary& each : series) {
        players = std::max(players, each.game()->players.size());
        if (each.game()->unfinished_rate > 0 && note.empty()) note = unfinished_note(*each.result);
    }
    const stats::Real confidence = series[0].game()->confidence;
    const auto& requested = series[0].game()->players[0].requested;
    const bool is_solitaire = players == 1;
    return fmt::format("{}: {}{}\n{}\n\n{}\n{}\n{}{}{}", style.bold(series[0].result->series),
                       is_solitaire ? "mean turns" : "win shares",
                       confidence ? fmt::format(", with {:g}% intervals", 100 * *confidence) : "",
                       common_heading(series) + (seed ? fmt::format(", from seed {}", *seed) : ""),
                       sweep_legend(series, players),
                       as_text(is_solitaire ? turns_table(series) : shares_table(series, players)),
                       requested ? as_text(requested_table(series, *requested)) + "\n" : "", note,
                       is_solitaire ? "" : footer_of(series));
}

}  // namespace cardlab::report
