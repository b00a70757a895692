#include "report/json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "games/command_report.hpp"
#include "games/detail_json.hpp"
#include "io/json.hpp"
#include "results/config_json.hpp"
#include "results/result_file.hpp"

namespace cardlab::report {
namespace {

using games::or_null;

bool is_flat(const Json& list) {
    return std::none_of(list.begin(), list.end(),
                        [](const Json& element) { return element.is_structured(); });
}

// Indented, but with each list of plain values, and each list of pairs, on one line.
void print(const Json& value, std::size_t depth, std::string& text) {
    const auto is_pair = [](const Json& element) {
        return element.is_array() && element.size() == 2 && is_flat(element);
    };
    if (!value.is_structured() || value.empty() ||
        (value.is_array() &&
         (is_flat(value) || std::all_of(value.begin(), value.end(), is_pair)))) {
        text += value.dump();
        return;
    }
    text += value.is_array() ? '[' : '{';
    for (auto member = value.begin(); member != value.end(); ++member) {
        text.append(member == value.begin() ? "\n" : ",\n").append(2 * (depth + 1), ' ');
        // Every key is ours or a sweep variable, and neither needs escaping.
        if (value.is_object()) text.append("\"").append(member.key()).append("\": ");
        print(*member, depth + 1, text);
    }
    text.append("\n").append(2 * depth, ' ') += value.is_array() ? ']' : '}';
}

Json with_record(Json json, const games::Record& record) {
    json["wins"] = or_null(record.wins);
    json["ties"] = or_null(record.ties);
    json["win_rate"] = or_null(record.win_rate);
    json["win_rate_ci"] = or_null(record.win_rate_ci);
    json["win_share"] = or_null(record.win_share);
    json["win_share_ci"] = or_null(record.win_share_ci);
    for (const auto& [name, mean, sd] : record.measures)
        json[name] = {{"mean", or_null(mean)}, {"sd", or_null(sd)}};
    return json;
}

void add_figures(Json& json, const results::Result& result, const games::Summary& game) {
    const std::vector<games::PlayerConfig>& listed = result.game().players;
    json["games"] = or_null(game.games);
    json["draw_rate"] = or_null(game.draw_rate);
    json["stalemate_rate"] = or_null(game.stalemate_rate);
    json["unfinished_rate"] = or_null(game.unfinished_rate);
    for (std::size_t at = 0; at < game.players.size(); ++at) {
        Json player = {{"name", listed[at].name},
                       {"model", listed[at].model},
                       {"strategy", listed[at].strategy},
                       {"spec", listed[at].spec}};
        json["players"].push_back(with_record(std::move(player), game.players[at]));
        if (!game.details.empty()) games::add_details(json["players"].back(), game.details[at]);
        json["seats"].push_back(with_record({{"seat", at + 1}}, game.seats[at]));
    }
    json["comparisons"] = Json::array();
    for (const games::Comparison& pair : game.comparisons) {
        json["comparisons"].push_back({{"a", listed[pair.a].name},
                                       {"b", listed[pair.b].name},
                                       {"difference", or_null(pair.difference)},
                                       {"difference_ci", or_null(pair.difference_ci)},
                                       {"p_holm", or_null(pair.p_holm)}});
    }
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

void add_figures(Json& json, const results::Result& /*result*/, const bias::Summary& audit) {
    json["shuffles"] = audit.shuffles;
    json["cards"] = audit.cards;
    json["invalid"] = audit.invalid;
    json["verdict"] = name_of(audit.verdict);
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
                            {"detectable_bias", or_null(position->detectable_bias)}};
        if (!position->places.empty()) json["position"]["places"] = position->places;
        json["position"]["counts"] = position->counts;
    }
    json["total_variation"] = {{"exact", or_null(audit.exact_total_variation)},
                               {"estimate", or_null(audit.estimated_total_variation)}};
}

Json result_json(const results::ResultSummary& summary, bool with_streams) {
    // What people read comes before the raw integers.
    Json json = results::save_result(*summary.result, with_streams);
    Json raw = Json::object();
    for (const char* key : {"tally", "answer"}) {
        if (json.contains(key)) raw[key] = std::move(json[key]);
        json.erase(key);
    }
    std::visit([&](const auto& figures) { add_figures(json, *summary.result, figures); },
               summary.figures);
    for (const auto& [key, value] : raw.items()) json[key] = std::move(value);
    return json;
}

Json tournament_json(const results::Tournament& tournament) {
    Json json = {{"name", tournament.name},
                 {"sweep", results::save_sweep(tournament.first_result->sweep)}};
    for (std::size_t at = 0; at < tournament.entrants.size(); ++at) {
        const auto& entrant = tournament.entrants[at];
        json["players"].push_back({{"name", entrant.name},
                                   {"rating", or_null(entrant.rating)},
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
    json["complete"] = summary.is_over();
    json["value"] = or_null(crossing.value);
    json["ci"] = or_null(crossing.interval);
    json["below"] = side(crossing.below);
    json["above"] = side(crossing.above);
    json["leader"] = or_null(summary.leader);
    return json;
}

template <class Item, class ToJson>
void write_list(std::string_view key, const std::vector<Item>& items, ToJson to_json,
                const Sink& sink) {
    sink(fmt::format(",\n  \"{}\": [", key));
    for (const Item& item : items) {
        std::string text = &item == items.data() ? "\n    " : ",\n    ";
        print(to_json(item), 2, text);
        sink(text);
    }
    sink(items.empty() ? "]" : "\n  ]");
}

std::string opening(unsigned stream, bool complete) {
    return fmt::format(
        "{{\n  \"format\": {},\n  \"version\": \"{}\",\n  \"stream\": {},\n  \"complete\": {}",
        results::kFormat, CARDLAB_VERSION, stream, complete);
}

}  // namespace

void write_json(const results::Summary& summary, const Sink& sink) {
    const results::Shard& shard = summary.run->shard;
    const std::vector<unsigned> streams = summary.run->streams();
    sink(opening(streams.back(), summary.complete));
    if (streams.size() > 1) sink(fmt::format(",\n  \"streams\": {}", Json(streams).dump()));
    if (!summary.complete && shard.of > 1) {
        sink(fmt::format(",\n  \"shard\": {{\"part\": {}, \"of\": {}}}", or_null(shard.part).dump(),
                         shard.of));
    }
    write_list(
        "results", summary.results,
        [&](const results::ResultSummary& result) {
            return result_json(result, streams.size() > 1);
        },
        sink);
    write_list("tournaments", summary.tournaments, tournament_json, sink);
    if (!summary.balances.empty()) write_list("balances", summary.balances, balance_json, sink);
    sink("\n}\n");
}

void write_json(const games::Report& report, const Sink& sink) {
    std::string text = opening(games::kLatestStream, true) + ",\n  \"results\": ";
    print(report.results, 1, text);
    sink(text + ",\n  \"tournaments\": []\n}\n");
}

}  // namespace cardlab::report
