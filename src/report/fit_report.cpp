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
    return "player " + fit.player;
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

std::vector<Table> fit_tables(Fits fits) {
    std::vector<Table> all = {models_table(fits), parameters_table(fits), recall_table(fits)};
    for (const results::RequestedTable& table : results::requested_tables()) {
        all.push_back(of_fits(fits, table.name, table.columns,
                              [rows_of = table.rows_of](const PlayerFit& fit, const AddRow& add) {
                                  for (const Row& row : rows_of(fit.requested)) add(row);
                              }));
    }
    for (Table& table : all) table.is_saved_if_empty = true;
    return all;
}

}  // namespace

Report report_of(Fits fits, const Json& config) {
    const auto as_json = [fits, &config](const Sink& sink) {
        Json results;
        for (const PlayerFit& fit : fits) results.push_back(fit_json(fit, config));
        write_json(results, sink);
    };
    const auto for_terminal = [fits, &config](Style /*style*/, const Sink& sink) {
        sink(fit_text(fits, config));
    };
    return {as_json, for_terminal, fit_tables(fits), {"models"}};
}

std::vector<std::string> fit_csv_files() {
    std::vector<std::string> files;
    for (const Table& table : fit_tables({})) files.push_back(table.file());
    return files;
}

}  // namespace cardlab::report
