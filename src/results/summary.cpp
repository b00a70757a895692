#include "results/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "results/goal.hpp"
#include "stats/distributions.hpp"
#include "stats/ratings.hpp"

namespace cardlab::results {
namespace {

// Exact probabilities are rated as if from this many games.
constexpr double kGamesOfExactAnswer = 1e9;

std::size_t entrant_for(Tournament& tournament, const games::PlayerConfig& player) {
    const auto found =
        std::ranges::find(tournament.entrants, player.name, &Tournament::Entrant::name);
    const auto at = static_cast<std::size_t>(found - tournament.entrants.begin());
    if (at == tournament.entrants.size())
        tournament.entrants.push_back({player.name, player.strategy});
    return at;
}

void rank(Tournament& tournament) {
    const auto& entrants = tournament.entrants;
    tournament.ranking.resize(entrants.size());
    std::iota(tournament.ranking.begin(), tournament.ranking.end(), std::size_t{0});
    std::ranges::stable_sort(tournament.ranking, std::greater(),
                             [&](std::size_t at) { return entrants[at].rating; });
    const auto& best = entrants[tournament.ranking[0]].rating_ci;
    const auto& second = entrants[tournament.ranking[1]].rating_ci;
    if (best && second) tournament.winner_is_clear = best->low > second->high;
}

Tournament rate_tournament(std::span<const ResultSummary> pairings) {
    Tournament tournament = {pairings[0].result->tournament, pairings[0].result};
    std::vector<stats::Pairing> points;
    for (const ResultSummary& pairing : pairings) {
        const auto& players = pairing.result->game().players;
        const games::Summary& game = *pairing.game();
        const double games = game.independent_games.value_or(kGamesOfExactAnswer);
        tournament.any_finished = tournament.any_finished || game.unfinished_rate.value_or(1) < 1;
        if (game.unfinished_rate > 0) tournament.with_unfinished = pairing.result;
        points.push_back({entrant_for(tournament, players[0]), entrant_for(tournament, players[1]),
                          games * game.players[0].win_share.value_or(0),
                          games * game.players[1].win_share.value_or(0)});
    }
    const std::size_t entrants = tournament.entrants.size();
    tournament.win_rates.assign(entrants, std::vector<stats::Real>(entrants));
    for (std::size_t at = 0; at < points.size(); ++at) {
        tournament.win_rates[points[at].a][points[at].b] = pairings[at].game()->players[0].win_rate;
        tournament.win_rates[points[at].b][points[at].a] = pairings[at].game()->players[1].win_rate;
    }
    const stats::Real confidence = pairings[0].game()->confidence;
    const std::vector<stats::Rating> ratings = stats::rate(entrants, points);
    for (std::size_t at = 0; at < entrants; ++at) {
        tournament.entrants[at].rating = ratings[at].elo;
        if (!confidence) continue;
        const double margin = stats::two_sided_z(*confidence) * ratings[at].standard_error;
        tournament.entrants[at].rating_ci = {ratings[at].elo - margin, ratings[at].elo + margin};
    }
    rank(tournament);
    tournament.conclusion = conclude_tournament(tournament);
    return tournament;
}

bool are_reported_together(const Result& a, const Result& b) {
    return a.tournament.empty() ? a.series == b.series : a.tournament == b.tournament;
}

// An exact lead needs no correction, and a decision is made for each cell by itself.
void correct_leads(std::span<ResultSummary> section) {
    std::vector<ResultSummary*> tested;
    std::vector<double> log_p;
    for (ResultSummary& each : section) {
        const std::optional<games::Lead>& lead = each.standings.lead;
        each.is_clear_in_sweep = lead && lead->is_clear;
        if (!lead || !lead->p_holm || each.decision) continue;
        tested.push_back(&each);
        log_p.push_back(std::log(*lead->p_holm));
    }
    const std::vector<double> adjusted = stats::holm(log_p);
    for (std::size_t at = 0; at < tested.size(); ++at)
        tested[at]->is_clear_in_sweep = adjusted[at] < 1 - *tested[at]->game()->confidence;
}

void add_section(Summary& summary, std::size_t first) {
    const Result& opening = *summary.results[first].result;
    Section section = {first, 1};
    while (first + section.size < summary.results.size() &&
           are_reported_together(opening, *summary.results[first + section.size].result))
        ++section.size;
    correct_leads(std::span(summary.results).subspan(first, section.size));
    const std::span<const ResultSummary> results = summary.results_in(section);
    const bool is_search =
        std::ranges::count(summary.run->balances, opening.series, &Balance::series) > 0;
    if (!opening.tournament.empty()) {
        section.tournament = summary.tournaments.size();
        summary.tournaments.push_back(rate_tournament(results));
    } else if (results.size() > 1 && !is_search) {
        section.conclusion =
            (opening.is_game() ? conclude_game_sweep : conclude_audit_sweep)(results);
        if (opening.is_game()) section.lead_changes = find_lead_changes(results);
    }
    summary.sections.push_back(std::move(section));
}

games::Summary summarize_game(const Result& result) {
    const games::Config& config = result.game();
    if (result.is_exact())
        return std::get<Answer>(result.work.tally)
            .figures.value_or(games::unsolved(config.seats()));
    return games::summarize(*result.game_tally(), config.confidence, config.pace());
}

void add_decision(ResultSummary& summary) {
    using enum games::Decision::Verdict;
    const Result& result = *summary.result;
    const games::Config& config = result.game();
    summary.decision =
        games::decide(*result.game_tally(), *config.decision_margin, config.confidence);
    // An interruption leaves out the games that take longest, so only a whole look may decide.
    std::optional<games::Decision::Verdict>& verdict = summary.decision->verdict;
    if (!missing_from(result, {}).empty()) verdict.reset();
    // The lead's own test assumes that the number of games was fixed beforehand.
    if (std::optional<games::Lead>& lead = summary.standings.lead; lead && config.seats() == 2)
        lead->is_clear = verdict == kAhead || verdict == kBehind;
}

bias::Summary summarize_shuffles(const Result& result) {
    const bias::Config& config = result.shuffles();
    const auto& tally = std::get<bias::Tally>(result.work.tally);
    bias::Summary summary = bias::summarize(config.design, tally, config.riffles());
    if (config.log) bias::diagnose(summary, config.design, tally);
    return summary;
}

}  // namespace

ResultSummary summarize(const Result& result) {
    ResultSummary summary = {&result, {}};
    if (result.is_game()) {
        summary.figures = summarize_game(result);
        summary.standings =
            games::standings_of(result.game(), *summary.game(), result.game_tally());
        if (result.game().decision_margin) add_decision(summary);
        summary.conclusion = conclude_game(summary);
    } else {
        summary.figures = summarize_shuffles(result);
        summary.conclusion = conclude_audit(summary);
    }
    return summary;
}

Summary summarize(const RunState& run) {
    Summary summary = {&run, is_done(run, {})};
    for (const Result& result : run.results) summary.results.push_back(summarize(result));
    add_contrasts(summary.results);
    for (std::size_t first = 0; first < run.results.size(); first += summary.sections.back().size)
        add_section(summary, first);
    for (const Balance& balance : run.balances) summary.balances.push_back(summarize(balance, run));
    return summary;
}

}  // namespace cardlab::results
