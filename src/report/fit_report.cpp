#include "report/fit_report.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "games/detail_json.hpp"
#include "games/detail_text.hpp"
#include "io/csv_row.hpp"

namespace cardlab::flip {
namespace {

std::string result_name(const PlayerFit& fit) {
    return "player " + fit.player;
}

double observed_rate(const PlayerFit::AgeBand& band) {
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
        {"player", fit.player},
        {"games", fit.games},
        {"best", fit.models[0].model.name()},
        {"can_tell", fit.can_tell},
        {"notes", fit.notes},
        {"luck",
         {{"observed", fit.luck.observed}, {"expected", fit.luck.expected}, {"p", fit.luck.p}}}};
    for (const FittedModel& fitted : fit.models) json["models"].push_back(model_json(fitted));
    json["recall"] = Json::array();
    for (const PlayerFit::AgeBand& band : fit.bands) {
        json["recall"].push_back({{"ages", {band.from, band.to}},
                                  {"chances", band.chances},
                                  {"observed", observed_rate(band)},
                                  {"observed_ci", {band.observed_ci.low, band.observed_ci.high}},
                                  {"fitted", band.fitted}});
    }
    games::add_details(json, fit.details);
    return json;
}

std::string rounded(double value) {
    return fmt::format("{:.{}g}", value, value < 1000 ? 3 : 5);
}

std::string models_table(const PlayerFit& fit) {
    TextTable table("lrl");
    table.add({"Model", "AIC", "Estimates"});
    for (const FittedModel& fitted : fit.models) {
        const bool is_best = &fitted == fit.models.data();
        std::vector<std::string> estimates;
        for (const FittedModel::Parameter& each : fitted.parameters) {
            if (each.name.starts_with('w') && !is_best) continue;
            estimates.push_back(fmt::format("{} {} ({} to {})", each.name, rounded(each.value),
                                            rounded(each.ci.low), rounded(each.ci.high)));
        }
        table.add({fitted.model.name(),
                   is_best ? "best" : fmt::format("+{:.1f}", fitted.aic() - fit.models[0].aic()),
                   joined(std::span(estimates).first(estimates.size() - (is_best ? 2 : 0)))});
        if (is_best) table.add({"", "", joined(std::span(estimates).last(2))});
    }
    return table.text() + "\n";
}

std::string fit_text(const PlayerFit& fit, const Json& config) {
    const FittedModel& best = fit.models[0];
    const std::string name = printable(fit.player);
    std::string text =
        fmt::format("Player {}: {}, with {:g}% intervals\n\n", name, counted(fit.games, "game"),
                    100 * config["confidence"].get<double>());
    text += models_table(fit) + games::details_text({&name, 1}, {&fit.details, 1});
    text += fmt::format("Matches by pure luck: {}, where chance gives {:.1f} (p = {:.2g}).\n",
                        grouped(fit.luck.observed), fit.luck.expected, fit.luck.p);
    for (const std::string& note : fit.notes) text += note + "\n";
    const bool needs_width = best.model.has_slip && config["width"].is_number();
    return text + fmt::format("{} {}. To seat it: -p {}{}\n",
                              fit.can_tell ? "The best model is" : "The best guess is",
                              best.model.name(), best.spec(),
                              needs_width ? " --width " + config["width"].dump() : "");
}

// In the order of kFitFiles.
void add_csv_rows(const PlayerFit& fit, games::Report& report) {
    const auto add = [&](std::size_t file, const auto&... cells) {
        report.csv_files[file].second +=
            CsvRow().add(result_name(fit), "fit", fit.player, cells...).line();
    };
    for (std::size_t at = 0; at < fit.models.size(); ++at) {
        const FittedModel& fitted = fit.models[at];
        const std::string model = fitted.model.name();
        add(0, fit.games, at + 1, model, fitted.spec(), fitted.log_likelihood, fitted.aic());
        for (const auto& each : fitted.parameters)
            add(1, model, each.name, each.value, each.ci.low, each.ci.high);
        for (const auto& band : fit.bands)
            add(2, model, band.from, band.to, band.chances, observed_rate(band),
                band.observed_ci.low, band.observed_ci.high, band.fitted[at]);
    }
    for (const auto& [name, mean, sd, ci] : fit.details.measures) {
        if (ci) {
            add(3, name, *mean, *sd, ci->low, ci->high);
        } else {
            add(3, name, *mean, "", "", "");
        }
    }
    for (const auto& [lag, chances, misses] : fit.details.lags) add(4, lag, chances, misses);
}

}  // namespace

games::Report report_fits(std::span<const PlayerFit> fits, const Json& config) {
    constexpr std::array<const char*, kFitFiles.size()> kColumns = {
        "games,rank,model,spec,log_likelihood,aic",
        "model,parameter,value,value_low,value_high",
        "model,age_from,age_to,chances,observed,observed_low,observed_high,fitted",
        "measure,mean,sd,mean_low,mean_high",
        "lag,chances,misses",
    };
    games::Report report;
    for (std::size_t at = 0; at < kFitFiles.size(); ++at)
        report.csv_files.emplace_back(kFitFiles[at],
                                      fmt::format("result,kind,name,{}\r\n", kColumns[at]));
    for (const PlayerFit& fit : fits) {
        report.results.push_back(fit_json(fit, config));
        report.text += (report.text.empty() ? "" : "\n\n") + fit_text(fit, config);
        add_csv_rows(fit, report);
    }
    return report;
}

}  // namespace cardlab::flip
