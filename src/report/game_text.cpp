#include "base/numbers.hpp"
#include "base/text.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using games::Summary;

std::string player_name(const results::Result& result, std::size_t player) {
    return results::filled_in(result.game().players[player].name, result.sweep);
}

// An exact answer has no interval, and more decimals.
int decimals_for(const Summary& game) {
    return game.confidence ? 2 : 4;
}

Columns interval_column(const Summary& game) {
    return game.confidence ? Columns{fmt::format("{:g}% interval", 100 * *game.confidence)}
                           : Columns();
}

Row interval_cell(const Summary& game, const std::string& text) {
    return game.confidence ? Row{text} : Row();
}

// The table of the players, or of the seats. `leading_cells` says who each row is about.
Table wins_table(const Columns& leading, const std::function<Row(std::size_t)>& leading_cells,
                 const std::vector<games::PlayerSummary>& players, const Summary& game) {
    Columns columns = leading + Columns{"Win share"} + interval_column(game) + Columns{"Sole wins"};
    for (const games::MeasureSummary& measure : players[0].measures)
        columns.emplace_back("Mean " + replaced(measure.name, "_", " "));
    return {columns, [leading_cells, &players, &game](const AddRow& add) {
                for (std::size_t at = 0; at < players.size(); ++at) {
                    const games::PlayerSummary& player = players[at];
                    Row row = leading_cells(at) +
                              Row{percent(player.win_share, decimals_for(game))} +
                              interval_cell(game, results::percent_interval(player.win_share_ci)) +
                              Row{percent(player.win_rate, decimals_for(game))};
                    for (const games::MeasureSummary& measure : player.measures)
                        row.emplace_back(fixed(measure.mean, decimals_for(game)));
                    add(row);
                }
            }};
}

Table players_table(const results::Result& result, const Summary& game) {
    const auto cells = [&](std::size_t at) {
        return Row{player_name(result, at), result.game().players[at].strategy};
    };
    return wins_table({left("Player"), left("Strategy")}, cells, game.players, game);
}

Table seats_table(const Summary& game) {
    return wins_table(
        {left("Seat")}, [](std::size_t at) { return Row{at + 1}; }, game.seats, game);
}

// A lone player always wins, so this table shows the number of turns instead.
Table solitaire_table(const results::Result& result, const Summary& game) {
    return {
        Columns{left("Player"), "Mean turns"} + interval_column(game) + Columns{"SD"},
        [&](const AddRow& add) {
            const auto& ci = game.turns.ci;
            add(Row{player_name(result, 0), fixed(game.turns.mean, decimals_for(game))} +
                interval_cell(game, ci ? fmt::format("{:.2f} to {:.2f}", ci->low, ci->high) : "-") +
                Row{fixed(game.turns.sd, decimals_for(game))});
        }};
}

Table ratings_table(const results::Tournament& tournament) {
    const std::vector<std::size_t>& order = tournament.ranking;
    Columns columns = {"", left("Player"), left("Strategy"), "Rating", "Interval"};
    for (std::size_t rank = 1; rank <= order.size(); ++rank)
        columns.emplace_back(fmt::format("vs {}", rank));
    return {columns, [&](const AddRow& add) {
                for (std::size_t rank = 0; rank < order.size(); ++rank) {
                    const auto& entrant = tournament.entrants[order[rank]];
                    const auto& interval = entrant.rating_ci;
                    Row row = {
                        rank + 1, results::filled_in(entrant.name, tournament.first_result->sweep),
                        entrant.strategy, fixed(entrant.rating, 1),
                        interval ? fmt::format("{:.1f} to {:.1f}", interval->low, interval->high)
                                 : "-"};
                    for (const std::size_t opponent : order)
                        row.emplace_back(percent(tournament.win_rates[order[rank]][opponent], 1));
                    add(row);
                }
            }};
}

std::string measures_text(const results::Result& result, const Summary& game) {
    std::vector<std::string> names;
    std::vector<games::RequestedSummary> players;
    for (std::size_t at = 0; at < game.players.size() && game.players[at].requested; ++at) {
        names.push_back(player_name(result, at));
        players.push_back(*game.players[at].requested);
    }
    return players.empty() ? "" : requested_text(names, players);
}

std::string length_lines(const results::Result& result, const Summary& game) {
    const stats::Real rounds = game.rounds_of_match();
    std::string text =
        fmt::format("A {} {} turns and {} minutes on average",
                    rounds ? fmt::format("match takes {:.1f} rounds,", *rounds) : "game takes",
                    fixed(game.turns.mean, game.games ? 1 : 6), fixed(game.minutes.mean, 1));
    if (game.unfinished_rate > 0) text += ", counting unfinished games as far as they got";
    if (game.turns.p95 && game.unfinished_rate <= 0.05) {
        text += fmt::format("; 95% end within {}, {} minutes", counted(*game.turns.p95, "turn"),
                            fixed(game.minutes.p95, 1));
    }
    text += ".\n";
    if (game.draw_rate > 0) {
        text += fmt::format("{} of games are drawn.\n", percent(game.draw_rate));
    }
    if (game.stalemate_rate > 0) {
        text += fmt::format("{} of games end in a stalemate.\n", percent(game.stalemate_rate));
    }
    if (game.unfinished_rate > 0) {
        text += fmt::format("{} of games are unfinished: {}.\n", percent(game.unfinished_rate),
                            games::why_unfinished(result.game()));
    }
    return text;
}

}  // namespace

std::string unfinished_note(const results::Result& result) {
    return fmt::format("Some games are unfinished: {}.\n", games::why_unfinished(result.game()));
}

std::string game_text(const results::ResultSummary& result, Style style) {
    const results::Result& listed = *result.result;
    const Summary& game = *result.game();
    std::string text =
        fmt::format("{}: {}\n\n", style.bold(listed.name), common_heading({&result, 1}));
    if (listed.awaits_solving() || game.games == 0U) return text;
    text +=
        as_text((game.players.size() == 1 ? solitaire_table : players_table)(listed, game)) + "\n";
    if (game.seats.size() > 1 && listed.game().seating != games::SeatingRule::kFixed)
        text += as_text(seats_table(game)) + "\n";
    return text + measures_text(listed, game) + length_lines(listed, game);
}

std::string tournament_text(const results::Tournament& tournament, Results pairings, Style style) {
    return fmt::format(
        "{}: round robin, with Elo ratings and sole wins against each opponent\n{}\n\n{}\n{}",
        style.bold(tournament.name), common_heading(pairings), as_text(ratings_table(tournament)),
        tournament.with_unfinished != nullptr ? unfinished_note(*tournament.with_unfinished) : "");
}

}  // namespace cardlab::report
