#include "games/flip/fit/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "stats/distributions.hpp"
#include "stats/likelihood.hpp"

namespace cardlab::flip {
namespace {

constexpr std::array<const char*, 5> kFamilyNames = {"decay", "power", "random", "actr", "slots"};
constexpr unsigned kMostSlots = 12;

// A parameter to estimate, on a scale where the log-likelihood is nearer to quadratic. A
// probability stays on a linear scale, since its best value is often at a bound.
struct FreeParameter {
    enum class Scale : std::uint8_t { kPlain, kChance, kLogarithmic };
    static constexpr double kChanceStretch = 5;

    const char* name;
    double Hypothesis::*member;
    Scale scale;
    double low, high, start;

    double scaled(double value) const {
        return scale == Scale::kLogarithmic ? std::log(value)
               : scale == Scale::kChance    ? kChanceStretch * value
                                            : value;
    }

    double unscaled(double value) const {
        if (value <= scaled(low) || value >= scaled(high)) return value <= scaled(low) ? low : high;
        return scale == Scale::kLogarithmic ? std::exp(value)
               : scale == Scale::kChance    ? value / kChanceStretch
                                            : value;
    }
};

std::vector<FreeParameter> free_parameters_of(const FitModel& model) {
    using enum FreeParameter::Scale;
    std::vector<FreeParameter> parameters;
    const auto add_if = [&](bool applies, FreeParameter free_parameter) {
        if (applies) parameters.push_back(free_parameter);
    };
    add_if(model.family == Family::kDecay,
           {"half_life", &Hypothesis::half_life, kLogarithmic, 0.1, 1e4, 8});
    add_if(model.family == Family::kPower,
           {"exponent", &Hypothesis::exponent, kLogarithmic, 1e-4, 10, 0.3});
    add_if(model.family == Family::kRandom, {"p", &Hypothesis::p, kChance, 0.001, 0.9999, 0.6});
    add_if(model.family == Family::kActr,
           {"threshold", &Hypothesis::threshold, kPlain, -10, 10, -1});
    add_if(model.family == Family::kActr,
           {"noise", &Hypothesis::noise, kLogarithmic, 0.01, 10, 0.5});
    add_if(model.has_attention, {"attention", &Hypothesis::attention, kChance, 0.01, 1, 0.8});
    add_if(model.has_slip, {"slip", &Hypothesis::slip, kChance, 0, 0.99, 0.12});
    add_if(true, {"w1", &Hypothesis::w1, kLogarithmic, 0.001, 100, 1});
    add_if(true, {"w2", &Hypothesis::w2, kLogarithmic, 0.001, 100, 1});
    return parameters;
}

// Maximizes the likelihood of one model, and under `slots` of one number of slots.
class LikelihoodSearch {
public:
    LikelihoodSearch(const Evidence& evidence, const FitModel& model, unsigned slots,
                     const games::Poll& poll)
        : evidence_(&evidence),
          poll_(&poll),
          fixed_{.family = model.family, .slots = slots},
          free_(free_parameters_of(model)) {
        for (const FreeParameter& free_parameter : free_) {
            bounds_.push_back({free_parameter.scaled(free_parameter.low),
                               free_parameter.scaled(free_parameter.high)});
            peak.at.push_back(free_parameter.scaled(free_parameter.start));
        }
    }

    stats::Peak peak;

    void maximize_roughly() { peak = stats::maximize(function(), peak.at, bounds_, 0.5, 0.01); }
    void maximize_finely() { peak = stats::maximize(function(), peak.at, bounds_, 0.2, 1e-6); }

    Hypothesis hypothesis_at(std::span<const double> values) const {
        Hypothesis hypothesis = fixed_;
        for (std::size_t at = 0; at < values.size(); ++at)
            hypothesis.*free_[at].member = free_[at].unscaled(values[at]);
        return hypothesis;
    }

    // The estimate, and its profile interval: where the log-likelihood can stay above `floor`.
    FittedModel::Parameter parameter(std::size_t at, double floor) const {
        const FreeParameter& free_parameter = free_[at];
        const stats::Interval ends =
            stats::profile_interval(function(), peak, at, bounds_, peak.height - floor);
        const stats::Interval ci = {free_parameter.unscaled(ends.low),
                                    free_parameter.unscaled(ends.high)};
        const bool is_open = free_parameter.scale != FreeParameter::Scale::kChance &&
                             (ci.low == free_parameter.low || ci.high == free_parameter.high);
        return {free_parameter.name, free_parameter.unscaled(peak.at[at]), ci, is_open};
    }

private:
    stats::LogLikelihood function() const {
        return [this](std::span<const double> values) {
            (*poll_)();
            return log_likelihood(*evidence_, hypothesis_at(values));
        };
    }

    const Evidence* evidence_;
    const games::Poll* poll_;
    Hypothesis fixed_;
    std::vector<FreeParameter> free_;
    std::vector<stats::Interval> bounds_;
};

FitModel parse_fit_model(std::string_view text, bool has_width) {
    const std::vector<std::string_view> parts = split(text, '+');
    const auto* const name = std::ranges::find_if(
        kFamilyNames, [&](const char* each) { return same_name(each, trimmed(parts[0])); });
    if (name == kFamilyNames.end())
        throw InputError(
            "{}", unknown_name("model", trimmed(parts[0]),
                               std::vector<std::string>(kFamilyNames.begin(), kFamilyNames.end())));
    FitModel model = {static_cast<Family>(name - kFamilyNames.begin())};
    model.has_attention = model.family == Family::kSlots;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        if (!same_name(trimmed(part), "attention") && !same_name(trimmed(part), "slip"))
            throw InputError("a model takes +attention and +slip, not {}", in_quotes(part));
        (same_name(trimmed(part), "slip") ? model.has_slip : model.has_attention) = true;
    }
    if (model.family == Family::kActr && model.has_attention)
        throw InputError(
            "actr+attention cannot be recovered from a log, since missed sightings change every "
            "later activation");
    if (model.has_slip && !has_width)
        throw InputError("{} needs the board's --width, to know which places are neighbors",
                         model.name());
    return model;
}

}  // namespace

std::string FitModel::name() const {
    return fmt::format("{}{}{}", kFamilyNames[static_cast<std::size_t>(family)],
                       has_attention && family != Family::kSlots ? "+attention" : "",
                       has_slip ? "+slip" : "");
}

std::optional<MainKey> main_key_of(const FitModel& model) {
    if (model.family == Family::kSlots) return std::nullopt;
    const FreeParameter first = free_parameters_of(model).front();
    return MainKey{first.name, first.member, {first.low, first.high}};
}

std::vector<FitModel> parse_fit_models(std::string_view text, bool has_width) {
    std::vector<FitModel> models;
    if (text.empty()) {
        // Were `slots` the only model with attention, it would claim every inattentive player.
        for (const std::string name :
             {"decay", "decay+attention", "power", "random", "actr", "slots"}) {
            models.push_back(parse_fit_model(name, has_width));
            if (has_width) models.push_back(parse_fit_model(name + "+slip", has_width));
        }
        return models;
    }
    for (const std::string_view part : split(text, ',')) {
        const FitModel model = parse_fit_model(part, has_width);
        if (std::ranges::count(models, model) == 0) models.push_back(model);
    }
    return models;
}

std::string FittedModel::spec() const {
    std::vector<std::string> keys;
    for (const Parameter& parameter : parameters) {
        if (!parameter.is_flip_weight())
            keys.push_back(fmt::format("{}={:.4g}", parameter.name, parameter.value));
    }
    return fmt::format("{}:{}",
                       model.family == Family::kSlots
                           ? "perfect"
                           : kFamilyNames[static_cast<std::size_t>(model.family)],
                       joined(keys, ","));
}

FittedModel fit_model(const Evidence& evidence, const FitModel& model, double confidence,
                      const games::Poll& poll) {
    const bool has_slots = model.family == Family::kSlots;
    std::vector<LikelihoodSearch> searches;
    for (unsigned slots = 1; slots <= (has_slots ? kMostSlots : 1); ++slots)
        searches.emplace_back(evidence, model, slots, poll).maximize_roughly();
    const auto height = [](const LikelihoodSearch& search) { return search.peak.height; };
    const double drop = std::pow(stats::two_sided_z(confidence), 2) / 2;
    constexpr double kRoughness = 3;
    const double rough_top = height(*std::ranges::max_element(searches, {}, height));
    for (LikelihoodSearch& search : searches) {
        if (height(search) > rough_top - drop - kRoughness) search.maximize_finely();
    }

    const LikelihoodSearch& best = *std::ranges::max_element(searches, {}, height);
    const double floor = height(best) - drop;
    FittedModel fitted = {model, best.hypothesis_at(best.peak.at), height(best)};
    for (std::size_t at = 0; at < best.peak.at.size(); ++at)
        fitted.parameters.push_back(best.parameter(at, floor));
    if (!has_slots) return fitted;

    // Every number of slots that the data allow widens the other intervals.
    const double slots = fitted.best.slots;
    stats::Interval allowed = {slots, slots};
    const auto widen = [](stats::Interval& ci, const stats::Interval& more) {
        ci = {std::min(ci.low, more.low), std::max(ci.high, more.high)};
    };
    for (const LikelihoodSearch& search : searches) {
        if (&search == &best || height(search) <= floor) continue;
        const double count = search.hypothesis_at({}).slots;
        widen(allowed, {count, count});
        for (std::size_t at = 0; at < fitted.parameters.size(); ++at)
            widen(fitted.parameters[at].ci, search.parameter(at, floor).ci);
    }
    fitted.parameters.insert(fitted.parameters.begin(),
                             {"slots", slots, allowed, allowed.high == kMostSlots});
    return fitted;
}

}  // namespace cardlab::flip
