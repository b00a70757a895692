#include "results/balance.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "io/json.hpp"
#include "options/setting.hpp"
#include "results/config_json.hpp"
#include "results/goal.hpp"
#include "results/summary.hpp"
#include "stats/distributions.hpp"

namespace cardlab::results {
namespace {

stats::Trial trial_of(const Result& result, const Balance& balance) {
    const games::PlayerSummary first = summarize(result).game()->players[0];
    stats::Trial trial = {{trial_value(result), result.is_exact() ? kMaxCount : result.count()},
                          first.win_share.value_or(0),
                          balance.share.value_or(1.0 / result.game().seats())};
    if (const auto& interval = first.win_share_ci) {
        trial.standard_error =
            (interval->high - interval->low) / (2 * stats::two_sided_z(result.game().confidence));
    }
    return trial;
}

std::optional<std::string> leader_in(const Result& result) {
    const games::Standings standings = summarize(result).standings;
    if (!standings.lead || !standings.lead->is_clear) return std::nullopt;
    return result.game().players[standings.groups[standings.lead->first].players[0]].name;
}

}  // namespace

double trial_value(const Result& result) {
    return number_of(result.sweep.back().second);
}

BalanceSummary summarize(const Balance& balance, const RunState& run) {
    BalanceSummary summary = {&balance};
    for (const Result& result : run.results) {
        if (balance.has_trial(result)) summary.results.push_back(&result);
    }
    if (summary.results.empty()) throw InputError("the results of a balance are missing");
    for (const Result* result : summary.results) {
        if (result->awaits_solving() || !missing_from(*result, {}).empty()) return summary;
        summary.trials.push_back(trial_of(*result, balance));
    }
    summary.crossing = stats::find_crossing(balance.goal, summary.trials);
    if (summary.is_over() && !summary.crossing->interval && !summary.crossing->below) {
        const auto closest = std::ranges::min_element(
            summary.trials, {}, [](const stats::Trial& trial) { return std::abs(trial.excess()); });
        summary.leader =
            leader_in(*summary.results[static_cast<std::size_t>(closest - summary.trials.begin())]);
    }
    return summary;
}

Json save_balance(const Balance& balance) {
    const stats::CrossingGoal& goal = balance.goal;
    Json saved = {{"variable", balance.variable},
                  {"series", balance.series},
                  {"sweep", save_sweep(balance.sweep)},
                  {"config",
                   {{"low", goal.low},
                    {"high", goal.high},
                    {"whole", goal.whole},
                    {"share", or_null(balance.share)},
                    {"precision", goal.precision},
                    {"confidence", goal.confidence},
                    {"games", goal.most_games},
                    {"seed", balance.seed ? Json(std::to_string(*balance.seed)) : Json()}}}};
    if (goal.may_jump) saved["config"]["may_jump"] = true;
    return saved;
}

Balance load_balance(const Json& saved) {
    const Json& config = saved.at("config");
    Balance balance = {
        saved.at("series"),
        load_sweep(saved.at("sweep")),
        saved.at("variable"),
        {config.at("low"), config.at("high"), config.at("whole"), config.at("precision"),
         config.at("confidence"), config.at("games"), config.value("may_jump", false)},
        {},
        {}};
    if (!config.at("share").is_null()) balance.share = config["share"].get<double>();
    if (!config.at("seed").is_null()) balance.seed = read_count(config["seed"].get<std::string>());
    const auto is_level = [](double level) { return level > 0 && level < 1; };
    if (!is_level(balance.goal.precision) || !is_level(balance.goal.confidence)) {
        throw InputError("the settings of a balance are out of range");
    }
    return balance;
}

}  // namespace cardlab::results
