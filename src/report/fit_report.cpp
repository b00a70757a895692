#include "report/fit_report.hpp"

#include "report/fit_text.hpp"
#include "report/json.hpp"
#include "report/result_json.hpp"
#include "report/text.hpp"
#include "results/csv_tables.hpp"

namespace cardlab::report {
namespace {

using flip::FittedModel;
using flip::PlayerFit;
using Fits = std::span<const PlayerFit>;

std::string result_name(const PlayerFit& fit) {
    return (fit.is_pooled ? "group " : "player ") + fit.player;
}

double observed_rate(const flip::AgeBand& band) {
    return *stats::ratio(band.matches, band.chances);
}

Json model_json(const FittedModel& fitted) {
    Json json = {{"name", fitted.model.name()},
                 {"spec", fitted.spec()},
                 {"log_likelihood", fitted.log_likelihood},
                 {"aic", fitted.aic()}};
    for (const FittedModel::Parameter& each : fitted.parameters)
        json["parameters"].push_back(
            {{"name", each.name}, {"value", each.value}, {"ci", {each.ci.low, each.ci.high}}});
    return json;
}

Json fit_json(const PlayerFit& fit, const Json& config) {
    Json json = {
        {"kind", "fit"},
        {"name", result_name(fit)},
        {"series", result_name(fit)},
        {"tournament", nullptr},
        {"sweep", Json::object()},
        {"config", config},
        {"conclusion", fit.conclusion},
        {"player", fit.player},
        {"games", fit.games},
        {"best", fit.models[0].model.name()},
        {"can_tell", fit.can_tell},
        {"was_tested", fit.was_tested()},
        {"goodness",
         {{"statistic", or_null(fit.goodness.statistic)},
          {"df", or_null(fit.goodness.df)},
          {"p", or_null(fit.goodness.p)}}},
        {"notes", fit.notes},
        {"luck",
         {{"observed", fit.luck.observed}, {"expected", fit.luck.expected}, {"p", fit.luck.p}}}};
    for (const FittedModel& fitted : fit.models) json["models"].push_back(model_json(fitted));
    json["recall"] = Json::array();
    for (const flip::AgeBand& band : fit.bands) {
        json["recall"].push_back({{"ages", {band.from, band.to}},
                                  {"chances", band.chances},
                                  {"observed", observed_rate(band)},
                                  {"observed_ci", {band.observed_ci.low, band.observed_ci.high}},
                                  {"fitted", band.fitted}});
    }
    add_requested(json, fit.requested);
    return json;
}

Json groups_json(const flip::Study& study) {
    Json groups;
    for (const flip::GroupFit& group : study.groups) {
        Json json = {{"name", group.name},
                     {"people", group.people.size()},
                     {"games", group.games},
                     {"model", study.model.name()},
                     {"key", study.key},
                     {"value", group.value},
                     {"ci", or_null(group.ci)},
                     {"sd", group.sd},
                     {"ratio", or_null(group.ratio)},
                     {"ratio_ci", or_null(group.ratio_ci)},
                     {"p_holm", or_null(group.p_holm)},
                     {"conclusion", group.conclusion}};
        for (const auto& [name, games, value] : group.people)
            json["estimates"].push_back({{"name", name}, {"games", games}, {"value", value}});
        groups.push_back(std::move(json));
    }
    return groups;
}

Table groups_table(const std::optional<flip::Study>& study) {
    const auto make_rows = [&study](const AddRow& add) {
        if (!study) return;
        for (const flip::GroupFit& group : study->groups) {
            add(Row{"group " + group.name, std::string("fit"), group.name, group.people.size(),
                    group.games, study->model.name(), study->key, group.value} +
                results::ends_of(group.ci) + Row{group.sd, group.ratio} +
                results::ends_of(group.ratio_ci) + Row{group.p_holm});
        }
    };
    return {{"result", "kind", "name", "people", "games", "model", "key", "value", "value_low",
             "value_high", "sd", "ratio", "ratio_low", "ratio_high", "p_holm"},
            make_rows,
            "groups"};
}

// A CSV table with some rows for each player.
Table of_fits(Fits fits, std::string name, const Columns& columns,
              const std::function<void(const PlayerFit&, const AddRow&)>& add_rows) {
    const auto make_rows = [fits, add_rows](const AddRow& add) {
        for (const PlayerFit& fit : fits)
            add_rows(fit, [&](const Row& row) {
                add(Row{result_name(fit), std::string("fit"), fit.player} + row);
            });
    };
    return {Columns{"result", "kind", "name"} + columns, make_rows, std::move(name)};
}

Table models_table(Fits fits) {
    return of_fits(fits, "models", {"games", "rank", "model", "spec", "log_likelihood", "aic"},
                   [](const PlayerFit& fit, const AddRow& add) {
                       std::size_t rank = 0;
                       for (const FittedModel& fitted : fit.models)
                           add({fit.games, ++rank, fitted.model.name(), fitted.spec(),
                                fitted.log_likelihood, fitted.aic()});
                   });
}

Table parameters_table(Fits fits) {
    return of_fits(
        fits, "parameters", {"model", "parameter", "value", "value_low", "value_high"},
        [](const PlayerFit& fit, const AddRow& add) {
            for (const FittedModel& fitted : fit.models) {
                for (const FittedModel::Parameter& each : fitted.parameters)
                    add({fitted.model.name(), each.name, each.value, each.ci.low, each.ci.high});
            }
        });
}

Table recall_table(Fits fits) {
    return of_fits(fits, "recall",
                   {"model", "age_from", "age_to", "chances", "observed", "observed_low",
                    "observed_high", "fitted"},
                   [](const PlayerFit& fit, const AddRow& add) {
                       for (std::size_t at = 0; at < fit.models.size(); ++at) {
                           for (const flip::AgeBand& band : fit.bands)
                               add({fit.models[at].model.name(), std::uint64_t{band.from},
                                    std::uint64_t{band.to}, band.chances, observed_rate(band),
                                    band.observed_ci.low, band.observed_ci.high, band.fitted[at]});
                       }
                   });
}

std::vector<Table> fit_tables(Fits fits, const std::optional<flip::Study>& study) {
    std::vector<Table> all = {models_table(fits), parameters_table(fits), recall_table(fits)};
    for (const results::RequestedTable& table : results::requested_tables()) {
        all.push_back(of_fits(fits, table.name, table.columns,
                              [rows_of = table.rows_of](const PlayerFit& fit, const AddRow& add) {
                                  for (const Row& row : rows_of(fit.requested)) add(row);
                              }));
    }
    for (Table& table : all) table.is_saved_if_empty = true;
    all.push_back(groups_table(study));
    return all;
}

}  // namespace

Report report_of(Fits fits, const std::optional<flip::Study>& study, const Json& config) {
    const auto as_json = [fits, &study, &config](const Sink& sink) {
        Json results;
        for (const PlayerFit& fit : fits) results.push_back(fit_json(fit, config));
        write_json(results, study ? groups_json(*study) : Json(), sink);
    };
    const auto for_terminal = [fits, &study, &config](Style /*style*/, const Sink& sink) {
        sink(study ? study_text(*study, fits, config) : fit_text(fits, config));
    };
    return {as_json, for_terminal, fit_tables(fits, study), {study ? "groups" : "models"}};
}

std::vector<std::string> fit_csv_files() {
    const std::optional<flip::Study> no_study;
    std::vector<std::string> files;
    for (const Table& table : fit_tables({}, no_study)) files.push_back(table.file());
    return files;
}

}  // namespace cardlab::report
