#include "report/fit_text.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/json.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using flip::FittedModel;
using flip::PlayerFit;

std::string rounded(double value) {
    return fmt::format("{:.{}g}", value, value < 1000 ? 3 : 5);
}

// The weights w1 and w2 come last among the parameters.
constexpr std::size_t kWeights = 2;

std::string estimates_text(std::span<const FittedModel::Parameter> parameters) {
    std::vector<std::string> estimates;
    for (const FittedModel::Parameter& each : parameters) {
        estimates.push_back(fmt::format("{} {} ({} to {})", each.name, rounded(each.value),
                                        rounded(each.ci.low), rounded(each.ci.high)));
    }
    return joined(estimates);
}

std::string memory_estimates(const FittedModel& fitted) {
    return estimates_text(std::span(fitted.parameters).first(fitted.parameters.size() - kWeights));
}

Table estimates_table(const PlayerFit& fit) {
    return {
        {left("Model"), "AIC", left("Estimates")}, [&](const AddRow& add) {
            for (const FittedModel& fitted : fit.models) {
                const bool is_best = &fitted == fit.models.data();
                add({fitted.model.name(),
                     is_best ? "best" : fmt::format("+{:.1f}", fitted.aic() - fit.models[0].aic()),
                     memory_estimates(fitted)});
                if (is_best)
                    add({std::string(), std::string(),
                         estimates_text(std::span(fitted.parameters).last(kWeights))});
            }
        }};
}

// The margins from a handful of games are wider than the figures, and are left out.
std::string measures_of(const PlayerFit& fit) {
    constexpr std::uint64_t kFewestForMargins = 5;
    games::RequestedSummary shown = fit.requested;
    for (games::MeasureSummary& measure : shown.measures) {
        if (fit.games < kFewestForMargins) measure.ci.reset();
    }
    return requested_text({&fit.player, 1}, {&shown, 1});
}

std::string one_player_text(const PlayerFit& fit, const Json& config) {
    const FittedModel& best = fit.models[0];
    std::string text =
        fmt::format("Player {}: {}, with {:g}% intervals\n\n", printable(fit.player),
                    counted(fit.games, "game"), 100 * config["confidence"].get<double>());
    if (fit.was_tested()) text += as_text(estimates_table(fit)) + "\n";
    text += measures_of(fit);
    text += fmt::format("Matches by pure luck: {}, where chance gives {:.1f} (p = {:.2g}).\n",
                        grouped(fit.luck.observed), fit.luck.expected, fit.luck.p);
    for (const std::string& note : fit.notes) text += note + "\n";
    if (!fit.was_tested() || fit.goodness.is_rejected()) return text + fit.conclusion + "\n";
    const bool needs_width = best.model.has_slip && config["width"].is_number();
    return text + fmt::format("{} To seat it: -p {}{}\n", fit.conclusion, best.spec(),
                              needs_width ? " --width " + config["width"].dump() : "");
}

std::string remarks_on(const PlayerFit& fit) {
    std::vector<std::string> remarks;
    if (!fit.was_tested()) {
        remarks.emplace_back("hardly tested");
    } else if (!fit.can_tell) {
        remarks.emplace_back(fit.goodness.is_rejected() ? "no model fits" : "a guess");
    }
    if (fit.luck.is_suspect()) remarks.emplace_back("too lucky");
    return joined(remarks);
}

Table overview_table(std::span<const PlayerFit> fits) {
    return {
        {left("Player"), "Games", "Tests", left("Best model"), left("Estimates"), left("")},
        [fits](const AddRow& add) {
            for (const PlayerFit& fit : fits) {
                const FittedModel& best = fit.models[0];
                add(Row{fit.player, grouped(fit.games), grouped(fit.tests_of_memory())} +
                    (fit.was_tested() ? Row{best.model.name(), memory_estimates(best)} : Row(2)) +
                    Row{remarks_on(fit)});
            }
        }};
}

std::string with_interval(stats::Real value, const std::optional<stats::Interval>& ci) {
    return ci ? fmt::format("{} ({} to {})", rounded(*value), rounded(ci->low), rounded(ci->high))
              : "-";
}

Table populations_table(const flip::Study& study) {
    const bool has_ratios = study.groups.size() > 1;
    const Columns columns = {left("Group"), "People", "Games", "Median " + study.key, "SD"};
    return {columns + (has_ratios ? Columns{"Ratio", "p"} : Columns()),
            [&study, has_ratios](const AddRow& add) {
                for (const flip::GroupFit& group : study.groups) {
                    const Row row = {group.name, grouped(group.people.size()), grouped(group.games),
                                     with_interval(group.value, group.ci),
                                     group.ci ? fixed(group.sd, 2) : "-"};
                    add(row + (has_ratios ? Row{with_interval(group.ratio, group.ratio_ci),
                                                significant(group.p_holm, 2)}
                                          : Row()));
                }
            }};
}

}  // namespace

std::string study_text(const flip::Study& study, std::span<const PlayerFit> pooled,
                       const Json& config) {
    std::string text =
        fmt::format("The {} model among people, with {:g}% intervals\n\n{}\n", study.model.name(),
                    100 * config["confidence"].get<double>(), as_text(populations_table(study)));
    for (const PlayerFit& fit : pooled) {
        for (const std::string& note : fit.notes) {
            // This report shows none of the pooled intervals that the pooling note warns of.
            if (note != PlayerFit::kPoolingNote)
                text += fmt::format("Pooled, {}: {}\n", printable(fit.player), note);
        }
    }
    for (const flip::GroupFit& group : study.groups) text += printable(group.conclusion) + "\n";
    return text;
}

std::string fit_text(std::span<const PlayerFit> fits, const Json& config) {
    if (fits.size() == 1) return one_player_text(fits[0], config);
    return fmt::format(
        "{}, each fitted apart, with {:g}% intervals\n\n{}\nTests are the turns that put memory to "
        "the test. --player NAME shows one player in full, and --group fits the population that "
        "they come from.\n",
        counted(fits.size(), "player"), 100 * config["confidence"].get<double>(),
        as_text(overview_table(fits)));
}

}  // namespace cardlab::report
