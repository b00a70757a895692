#include "report/result_json.hpp"

#include <algorithm>
#include <cmath>

#include "results/config_json.hpp"
#include "results/result_file.hpp"

namespace cardlab::report {
namespace {

Json with_wins(Json json, const games::PlayerSummary& player) {
    json["wins"] = or_null(player.wins);
    json["ties"] = or_null(player.ties);
    json["win_rate"] = or_null(player.win_rate);
    json["win_rate_ci"] = or_null(player.win_rate_ci);
    json["win_share"] = or_null(player.win_share);
    json["win_share_ci"] = or_null(player.win_share_ci);
    for (const games::MeasureSummary& measure : player.measures)
        json[measure.name] = {{"mean", or_null(measure.mean)}, {"sd", or_null(measure.sd)}};
    if (player.requested) add_requested(json, *player.requested);
    return json;
}

// Players and groups are numbered from 1, as in the CSV files.
Json group_json(const games::PlayerGroup& group) {
    Json json = {{"players", Json::array()},
                 {"name", group.name},
                 {"win_share", or_null(group.win_share)},
                 {"win_share_ci", or_null(group.win_share_ci)}};
    for (const unsigned player : group.players) json["players"].push_back(player + 1);
    for (const games::MeasureSummary& measure : group.requested_measures)
        json["measures"][measure.name] = {{"mean", or_null(measure.mean)},
                                          {"ci", or_null(measure.ci)}};
    return json;
}

Json contrast_json(const results::Contrast& contrast) {
    Json json = {{"baseline", contrast.baseline->name}};
    for (const auto& [difference, ci, p_holm] : contrast.players)
        json["players"].push_back({{"difference", or_null(difference)},
                                   {"ci", or_null(ci)},
                                   {"p_holm", or_null(p_holm)}});
    return json;
}

void add_standings(Json& json, const results::ResultSummary& result) {
    const games::Standings& standings = result.standings;
    for (const games::PlayerGroup& group : standings.groups)
        json["groups"].push_back(group_json(group));
    json["lead"] = nullptr;
    if (const auto& lead = standings.lead) {
        json["lead"] = {{"groups", {lead->first + 1, lead->second + 1}},
                        {"margin", lead->margin},
                        {"p_holm", or_null(lead->p_holm)},
                        {"is_clear", lead->is_clear},
                        {"is_clear_in_sweep", result.is_clear_in_sweep}};
    }
    json["even_share"] = or_null(standings.even_share);
    json["seat_effect"] = nullptr;
    if (standings.seat_effect) {
        json["seat_effect"] = {{"is_clear", standings.seat_effect == games::SeatEffect::kClear},
                               {"conclusion", results::conclude_seats(result)}};
    }
}

void add_figures(Json& json, const results::ResultSummary& result, const games::Summary& game) {
    const std::vector<games::PlayerConfig>& listed = result.result->game().players;
    json["games"] = or_null(game.games);
    json["draw_rate"] = or_null(game.draw_rate);
    json["stalemate_rate"] = or_null(game.stalemate_rate);
    json["unfinished_rate"] = or_null(game.unfinished_rate);
    for (std::size_t at = 0; at < game.players.size(); ++at) {
        Json player = {{"name", listed[at].name},
                       {"model", listed[at].model},
                       {"strategy", listed[at].strategy},
                       {"spec", listed[at].spec}};
        json["players"].push_back(with_wins(std::move(player), game.players[at]));
        json["seats"].push_back(with_wins({{"seat", at + 1}}, game.seats[at]));
    }
    json["comparisons"] = Json::array();
    for (const games::Comparison& pair : game.comparisons) {
        json["comparisons"].push_back({{"a", listed[pair.a].name},
                                       {"b", listed[pair.b].name},
                                       {"difference", or_null(pair.difference)},
                                       {"difference_ci", or_null(pair.difference_ci)},
                                       {"p_holm", or_null(pair.p_holm)}});
    }
    add_standings(json, result);
    const std::optional<games::Decision>& decision = result.decision;
    json["decision"] = decision && decision->verdict ? Json(name_of(*decision->verdict)) : Json();
    if (decision) json["decision_ci"] = or_null(std::optional(decision->interval));
    json["contrast"] = result.contrast ? contrast_json(*result.contrast) : Json();
    const auto& turns = game.turns;
    json["turns"] = {{"mean", or_null(turns.mean)}, {"sd", or_null(turns.sd)},
                     {"min", or_null(turns.min)},   {"median", or_null(turns.median)},
                     {"p95", or_null(turns.p95)},   {"max", or_null(turns.max)}};
    json["turns"]["ci"] = or_null(turns.ci);
    json["turns"]["histogram"] = or_null(turns.histogram);
    json["minutes"] = {{"mean", or_null(game.minutes.mean)},
                       {"median", or_null(game.minutes.median)},
                       {"p95", or_null(game.minutes.p95)}};
    for (const games::MeasureSummary& measure : game.measures)
        json[measure.name] = {{"mean", or_null(measure.mean)}};
}

void add_figures(Json& json, const results::ResultSummary& result, const bias::Summary& audit) {
    json["shuffles"] = audit.shuffles;
    json["cards"] = audit.cards;
    json["invalid"] = audit.invalid;
    json["verdict"] = name_of(audit.verdict);
    json["notes"] = results::audit_findings(result);
    for (const std::string& size : results::audit_effect_sizes(result))
        json["notes"].push_back(size);
    const std::vector<std::size_t>& tests_run = audit.by_strength;
    json["strongest"] = tests_run.empty() ? Json() : Json(audit.tests[tests_run[0]].name);
    // The first step of Holm's correction.
    json["threshold"] =
        audit.alpha / static_cast<double>(std::max<std::size_t>(1, tests_run.size()));
    json["tests"] = Json::array();
    for (const bias::TestResult& test : audit.tests) {
        const bias::Evidence& evidence = test.evidence;
        json["tests"].push_back({{"name", test.name},
                                 {"statistic", or_null(evidence.statistic)},
                                 {"df", evidence.df ? Json(std::llround(*evidence.df)) : Json()},
                                 {"p", or_null(test.p)},
                                 {"log10_p", or_null(test.log10_p)},
                                 {"p_holm", or_null(test.p_holm)},
                                 {"rejected", test.rejected},
                                 {"mean", or_null(evidence.mean)},
                                 {"expected", or_null(evidence.expected)},
                                 {"skipped", or_null(evidence.skipped)},
                                 {"finding", or_null(test.finding)}});
    }
    json["position"] = nullptr;
    if (const auto& position = audit.position) {
        json["position"] = {{"labels", position->labels},
                            {"counts", nullptr},
                            {"expected", position->expected},
                            {"rms_bias", or_null(position->rms_bias)},
                            {"detectable_bias", or_null(position->detectable_bias)},
                            {"bias_is_clear", position->bias_is_clear}};
        if (!position->places.empty()) json["position"]["places"] = position->places;
        json["position"]["counts"] = position->counts;
    }
    json["total_variation"] = {{"exact", or_null(audit.exact_total_variation)},
                               {"estimate", or_null(audit.estimated_total_variation)}};
}

}  // namespace

Json result_json(const results::ResultSummary& summary, bool with_streams) {
    // What people read comes before the raw integers.
    Json json = results::save_result(*summary.result, with_streams);
    Json raw = Json::object();
    for (const char* key : {"tally", "answer"}) {
        if (json.contains(key)) raw[key] = std::move(json[key]);
        json.erase(key);
    }
    json["conclusion"] = summary.conclusion.text;
    std::visit([&](const auto& figures) { add_figures(json, summary, figures); }, summary.figures);
    for (const auto& [key, value] : raw.items()) json[key] = std::move(value);
    return json;
}

Json tournament_json(const results::Tournament& tournament) {
    Json json = {{"name", tournament.name},
                 {"sweep", results::save_sweep(tournament.first_result->sweep)},
                 {"conclusion", tournament.conclusion.text}};
    for (std::size_t at = 0; at < tournament.entrants.size(); ++at) {
        const auto& entrant = tournament.entrants[at];
        json["players"].push_back({{"name", entrant.name},
                                   {"rating", entrant.rating},
                                   {"rating_ci", or_null(entrant.rating_ci)}});
        Json row = Json::array();
        for (const stats::Real rate : tournament.win_rates[at]) row.push_back(or_null(rate));
        json["win_rates"].push_back(std::move(row));
    }
    return json;
}

Json balance_json(const results::BalanceSummary& summary) {
    const stats::Crossing crossing = summary.crossing.value_or(stats::Crossing());
    const auto side = [](const std::optional<stats::Trial>& trial) {
        return trial ? Json{{"value", std::llround(trial->value)}, {"share", trial->share}}
                     : Json();
    };
    Json json = results::save_balance(*summary.balance);
    json["conclusion"] = results::conclude_balance(summary).text;
    json["complete"] = summary.is_over();
    json["value"] = or_null(crossing.value);
    json["ci"] = or_null(crossing.interval);
    json["below"] = side(crossing.below);
    json["above"] = side(crossing.above);
    json["jump"] =
        crossing.jump ? Json{{"from", crossing.jump->from}, {"to", crossing.jump->to}} : Json();
    json["ends_within"] = or_null(crossing.ends_within);
    json["leader"] = or_null(summary.leader);
    return json;
}

Json sweep_json(const results::Summary& summary, const results::Section& sweep) {
    Json crossings = Json::array();
    for (const results::LeadChange& change : sweep.lead_changes) {
        crossings.push_back({{"variable", change.variable},
                             {"sweep", results::save_sweep(change.others)},
                             {"players", {change.players[0] + 1, change.players[1] + 1}},
                             {"after", change.after},
                             {"before", change.before},
                             {"value", or_null(change.value)},
                             {"share", or_null(change.share)}});
    }
    return {{"series", summary.results[sweep.first].result->series},
            {"conclusion", sweep.conclusion->text},
            {"crossings", std::move(crossings)}};
}

void add_requested(Json& json, const games::RequestedSummary& player) {
    for (const auto& [name, mean, sd, ci] : player.measures)
        json["measures"][name] = {
            {"mean", or_null(mean)}, {"sd", or_null(sd)}, {"ci", or_null(ci)}};
    json["lags"] = Json::array();
    for (const auto& [lag, chances, misses] : player.lags)
        json["lags"].push_back({{"lag", lag}, {"chances", chances}, {"misses", misses}});
}

}  // namespace cardlab::report
