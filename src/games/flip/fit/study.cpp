#include "games/flip/fit/study.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "stats/distributions.hpp"
#include "stats/population.hpp"

namespace cardlab::flip {
namespace {

// The scale on which a main key is normal among people.
struct NormalScale {
    Family family;

    double from_value(double value) const {
        if (family == Family::kActr) return value;
        return std::log(family == Family::kRandom ? value / (1 - value) : value);
    }
    double to_value(double x) const {
        if (family == Family::kActr) return x;
        return family == Family::kRandom ? 1 / (1 + std::exp(-x)) : std::exp(x);
    }
    // What the exponential of a difference on this scale is a ratio of.
    std::string ratio_of(const std::string& key) const {
        if (family == Family::kActr) return fmt::format("exp({})", key);
        return family == Family::kRandom ? fmt::format("the odds of {}", key) : key;
    }
};

const FittedModel& fit_of(const FitModel& model, const PlayerFit& pooled) {
    return *std::ranges::find(pooled.models, model, &FittedModel::model);
}

FitModel best_by_summed_aic(std::span<const PlayerFit> pooled) {
    std::vector<std::pair<double, FitModel>> candidates;
    for (const FittedModel& fitted : pooled[0].models) {
        if (!main_key_of(fitted.model)) continue;
        double aic = 0;
        for (const PlayerFit& group : pooled) aic += fit_of(fitted.model, group).aic();
        candidates.emplace_back(aic, fitted.model);
    }
    return std::ranges::min(candidates, {}, &std::pair<double, FitModel>::first).second;
}

// A group's mean, and each person's term of its jackknife: the squares of the terms add up to the
// mean's variance.
struct Jackknife {
    double mean = 0;
    std::map<std::string, double> terms = {};

    Jackknife(const stats::Population& population, std::span<const Sample> people)
        : mean(population.mean) {
        const auto count = static_cast<double>(people.size());
        const std::vector<double>& means = population.means_without;
        const double center = std::accumulate(means.begin(), means.end(), 0.0) / count;
        for (std::size_t at = 0; at < people.size(); ++at)
            terms[people[at].name] = (means[at] - center) * std::sqrt((count - 1) / count);
    }

    double standard_error() const {
        double variance = 0;
        for (const auto& [name, term] : terms) variance += term * term;
        return std::sqrt(variance);
    }
};

// A person who is in both groups is left out of both at once, and so counts as a pair. Returns the
// log p-value.
double compare(Jackknife difference, const Jackknife& first, double confidence, GroupFit& group) {
    const std::size_t people_if_apart = difference.terms.size() + first.terms.size();
    difference.mean -= first.mean;
    for (const auto& [name, term] : first.terms) difference.terms[name] -= term;
    const std::size_t people = difference.terms.size();
    const auto df = static_cast<double>(people - (people == people_if_apart ? 2 : 1));
    const double error = difference.standard_error();
    const double margin = stats::two_sided_t(confidence, df) * error;
    group.ratio = std::exp(difference.mean);
    group.ratio_ci = {std::exp(difference.mean - margin), std::exp(difference.mean + margin)};
    return error > 0 ? stats::log_student_two_sided(difference.mean / error, df) : 0;
}

std::string conclusion_of(const GroupFit& group, const Study& study, double confidence) {
    if (!group.ci) return fmt::format("The games of {} do not pin down {}.", group.name, study.key);
    std::string text =
        fmt::format("In {}, the median person's {} is {:.3g} ({:.3g} to {:.3g}).", group.name,
                    study.key, group.value, group.ci->low, group.ci->high);
    if (!group.ratio) return text;
    return text +
           fmt::format(
               " Against {}, {} has a ratio of {:.3g} ({:.3g} to {:.3g}), which is {} chance ({}).",
               study.groups[0].name, NormalScale{study.model.family}.ratio_of(study.key),
               *group.ratio, group.ratio_ci->low, group.ratio_ci->high,
               *group.p_holm < 1 - confidence ? "beyond" : "within",
               *group.p_holm < 0.001 ? "p < 0.001" : fmt::format("p = {:.2g}", *group.p_holm));
}

void compare_with_first(Study& study, const std::vector<Jackknife>& jackknives, double confidence) {
    std::vector<GroupFit*> compared;
    std::vector<double> log_p;
    for (std::size_t at = 1; at < study.groups.size(); ++at) {
        if (!study.groups[0].ci || !study.groups[at].ci) continue;
        compared.push_back(&study.groups[at]);
        log_p.push_back(compare(jackknives[at], jackknives[0], confidence, study.groups[at]));
    }
    const std::vector<double> adjusted = stats::holm(log_p);
    for (std::size_t at = 0; at < compared.size(); ++at) compared[at]->p_holm = adjusted[at];
}

}  // namespace

void check_study(std::span<const Sample> groups, std::span<const FitModel> models) {
    constexpr std::size_t kFewestPeople = 5;
    for (const Sample& group : groups) {
        const std::size_t people = samples_by_player(group.seats).size();
        if (people >= kFewestPeople) continue;
        throw InputError(
            "the group {} has {}, and a group needs {} people; see the player column, or --columns "
            "player=file",
            in_quotes(group.name), counted(people, "player"), kFewestPeople);
    }
    if (std::ranges::none_of(models,
                             [](const FitModel& model) { return main_key_of(model).has_value(); }))
        throw InputError(
            "--models: groups need decay, power, random or actr, since slots come only in whole "
            "numbers");
}

std::optional<Study> fit_study(std::span<const Sample> groups, std::span<const PlayerFit> pooled,
                               double confidence, const RunTasks& run_tasks) {
    const FitModel model = best_by_summed_aic(pooled);
    const MainKey key = *main_key_of(model);
    const NormalScale scale = {model.family};
    const stats::Interval range = {scale.from_value(key.range.low),
                                   scale.from_value(key.range.high)};
    Study study = {model, key.name};
    std::vector<Jackknife> jackknives;
    for (std::size_t at = 0; at < groups.size(); ++at) {
        const std::vector<Sample> people = samples_by_player(groups[at].seats);
        std::vector<stats::LikelihoodTable> tables(people.size());
        const auto tabulate = [&](std::size_t person, const games::Poll& poll) {
            const Evidence evidence = gather_evidence(people[person].seats);
            Hypothesis hypothesis = fit_of(model, pooled[at]).best;
            const auto log_likelihood_at = [&](double x) {
                poll();
                hypothesis.*key.member = scale.to_value(x);
                return log_likelihood(evidence, hypothesis);
            };
            tables[person] = stats::tabulate_likelihood(log_likelihood_at, range);
        };
        if (!run_tasks(people.size(), tabulate)) return std::nullopt;

        const stats::Population population = stats::fit_population(tables, range);
        GroupFit& group = study.groups.emplace_back(GroupFit{
            groups[at].name, {}, pooled[at].games, scale.to_value(population.mean), population.sd});
        for (std::size_t person = 0; person < people.size(); ++person)
            group.people.push_back({people[person].name, people[person].seats.size(),
                                    scale.to_value(population.estimates[person])});
        const double error = jackknives.emplace_back(population, people).standard_error();
        const double margin =
            stats::two_sided_t(confidence, static_cast<double>(people.size() - 1)) * error;
        // At an end of the range no person moves the mean, and the jackknife would claim certainty.
        constexpr double kNearEnd = 0.1;
        if (pooled[at].was_tested() && population.mean > range.low + kNearEnd &&
            population.mean < range.high - kNearEnd)
            group.ci = {scale.to_value(population.mean - margin),
                        scale.to_value(population.mean + margin)};
    }
    compare_with_first(study, jackknives, confidence);
    for (GroupFit& group : study.groups) group.conclusion = conclusion_of(group, study, confidence);
    return study;
}

}  // namespace cardlab::flip
