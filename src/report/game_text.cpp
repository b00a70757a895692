#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "games/detail_text.hpp"
#include "report/text.hpp"
#include "results/config_json.hpp"

namespace cardlab::report {
namespace {

using games::Summary;

constexpr const char* kNoneFinished =
    "No game was finished, so none has a winner. Try a higher --max-turns.\n";

std::string player_name(const results::Result& result, std::size_t player) {
    return printable(results::filled_in(result.game().players[player].name, result.sweep));
}

// `what` heads the columns that `name` fills.
template <class Name>
std::string records_table(std::vector<std::string> what, const std::vector<games::Record>& records,
                          const Summary& game, Name name) {
    const std::ptrdiff_t names = std::ssize(what);
    TextTable table(std::string(what.size(), 'l') + "r");
    const int decimals = game.confidence ? 2 : 4;
    const auto add = [&](std::vector<std::string> cells) {
        if (!game.confidence) cells.erase(cells.begin() + names + 1);
        table.add(std::move(cells));
    };
    std::vector<std::string> header = std::move(what);
    header.insert(header.end(),
                  {"Win share", fmt::format("{:g}% interval", 100 * game.confidence.value_or(0)),
                   "Sole wins"});
    for (const games::MeasureSummary& measure : records[0].measures)
        header.push_back("Mean " + replaced(measure.name, "_", " "));
    add(header);
    for (std::size_t at = 0; at < records.size(); ++at) {
        const games::Record& record = records[at];
        std::vector<std::string> row = name(at);
        row.insert(row.end(),
                   {percent(record.win_share, decimals), percent_interval(record.win_share_ci),
                    percent(record.win_rate, decimals)});
        for (const games::MeasureSummary& measure : record.measures)
            row.push_back(fixed(measure.mean, decimals));
        add(row);
    }
    return table.text() + "\n";
}

// A player alone always wins, so what counts is how soon.
std::string solitaire_table(const results::Result& result, const Summary& game) {
    const auto& ci = game.turns.ci;
    const int decimals = game.confidence ? 2 : 4;
    TextTable table("lr");
    if (!game.confidence) {
        table.add({"Player", "Mean turns", "SD"});
        table.add({player_name(result, 0), fixed(game.turns.mean, decimals),
                   fixed(game.turns.sd, decimals)});
    } else {
        table.add(
            {"Player", "Mean turns", fmt::format("{:g}% interval", 100 * *game.confidence), "SD"});
        table.add({player_name(result, 0), fixed(game.turns.mean, decimals),
                   ci ? fmt::format("{:.2f} to {:.2f}", ci->low, ci->high) : "-",
                   fixed(game.turns.sd, decimals)});
    }
    return table.text() + "\n";
}

std::string measures_tables(const results::Result& result, const Summary& game) {
    if (game.details.empty()) return "";
    std::vector<std::string> names;
    for (const games::PlayerConfig& player : result.game().players) names.push_back(player.name);
    return games::details_text(names, game.details);
}

std::string length_lines(const results::Result& result, const Summary& game) {
    std::string text =
        fmt::format("A game takes {} turns and {} minutes on average",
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

std::string closing_sentence(const results::Result& result, const Summary& game, Style style) {
    if (game.unfinished_rate == 1) return kNoneFinished;
    if (!game.lead) return "";
    const games::Lead& lead = *game.lead;
    const std::string first = player_name(result, lead.first);
    const std::string second = player_name(result, lead.second);
    if (!lead.is_clear && (lead.margin == 0 || !lead.p_holm)) {
        return fmt::format("Nobody is ahead: {} and {} are level.\n", first, second);
    }
    std::string chance;
    if (const stats::Real p = lead.p_holm) {
        chance = fmt::format(", which is {} chance (p {})", lead.is_clear ? "beyond" : "within",
                             *p < 0.001 ? "< 0.001" : fmt::format("= {:.2g}", *p));
    }
    return fmt::format("{} is ahead of {} by {} points{}.\n",
                       lead.is_clear ? style.good(first) : first, second,
                       significant(100 * lead.margin, 3), chance);
}

std::string closing_sentences(const results::Tournament& tournament, Style style) {
    const std::string note =
        tournament.with_unfinished != nullptr ? unfinished_note(*tournament.with_unfinished) : "";
    if (!tournament.any_finished)
        return note.empty() ? "No game has been played yet.\n" : note + kNoneFinished;
    const auto& best = tournament.entrants[tournament.ranking[0]];
    const auto& next = tournament.entrants[tournament.ranking[1]];
    std::string overlap;
    if (const std::optional<bool> clear = tournament.winner_is_clear) {
        overlap = *clear ? ", and their intervals do not overlap" : ", but their intervals overlap";
    }
    return fmt::format("{}{} is rated {:.1f} above {}{}.\n", note, style.good(printable(best.name)),
                       best.rating.value_or(0) - next.rating.value_or(0), printable(next.name),
                       overlap);
}

}  // namespace

std::string unfinished_note(const results::Result& result) {
    return fmt::format("Some games are unfinished: {}.\n", games::why_unfinished(result.game()));
}

std::string game_table(const results::ResultSummary& result, Style style) {
    const results::Result& listed = *result.result;
    const Summary& game = *result.game();
    std::string text = fmt::format("{}: {}\n\n", style.strong(printable(listed.name)),
                                   shared_settings({&result, 1}));
    if (listed.awaits_solving()) return text + "It is not solved yet.\n";
    if (game.games == 0U) return text + "No game has been played yet.\n";
    text +=
        game.players.size() == 1
            ? solitaire_table(listed, game)
            : records_table({"Player", "Strategy"}, game.players, game, [&](std::size_t at) {
                  return std::vector{player_name(listed, at), listed.game().players[at].strategy};
              });
    if (game.seats.size() > 1 && listed.game().seating != games::SeatingRule::kFixed) {
        text += records_table({"Seat"}, game.seats, game,
                              [](std::size_t at) { return std::vector{std::to_string(at + 1)}; });
    }
    return text + measures_tables(listed, game) + length_lines(listed, game) +
           closing_sentence(listed, game, style);
}

std::string tournament_table(const results::Tournament& tournament,
                             std::span<const results::ResultSummary> pairings, Style style) {
    const auto& entrants = tournament.entrants;
    const std::vector<std::size_t>& order = tournament.ranking;
    TextTable table("rllr");
    std::vector<std::string> header = {"", "Player", "Strategy", "Rating", "Interval"};
    for (std::size_t rank = 1; rank <= order.size(); ++rank) {
        header.push_back(fmt::format("vs {}", rank));
    }
    table.add(header);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const auto& entrant = entrants[order[rank]];
        const auto& interval = entrant.rating_ci;
        std::vector<std::string> row = {
            std::to_string(rank + 1),
            results::filled_in(entrant.name, tournament.first_result->sweep), entrant.strategy,
            fixed(entrant.rating, 1),
            interval ? fmt::format("{:.1f} to {:.1f}", interval->low, interval->high) : "-"};
        for (const std::size_t opponent : order) {
            row.push_back(percent(tournament.win_rates[order[rank]][opponent], 1));
        }
        table.add(row);
    }
    return fmt::format(
        "{}: round robin, with Elo ratings and sole wins against each opponent\n{}\n\n{}\n{}",
        style.strong(printable(tournament.name)), shared_settings(pairings), table.text(),
        closing_sentences(tournament, style));
}

}  // namespace cardlab::report
