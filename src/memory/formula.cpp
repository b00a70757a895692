#include "memory/models/formula.hpp"

#include <cmath>
#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"

namespace cardlab::memory {
namespace {

std::vector<std::string> recall_variables() {
    return {"age", "since", "sightings", "held"};
}

// Checks every age that a table holds, and then a sample of ages up to the longest game.
void check_falls(Expression& curve) {
    constexpr double kRoundingError = 1e-12;
    double age_before = 0;
    double before = 1;
    for (Turn turns = 1; turns < kMaxTurns; turns += 1 + turns / 1024) {
        const double age = turns;
        const double value = curve({&age, 1});
        // At large ages, where the curve has reached zero, its terms may overflow.
        if (std::isnan(value) && before < kRoundingError) return;
        if (std::isnan(value)) throw InputError("it is not a number at age={}", age);
        const double chance = std::clamp(value, 0.0, 1.0);
        if (chance > before + kRoundingError) {
            throw InputError(
                "it rises from {:g} at age {} to {:g} at age {}, and a forgetting curve never "
                "rises; use recall= for a chance that can rise",
                before, age_before, chance, age);
        }
        before = chance;
        age_before = age;
    }
}

// Threads share the curve, but seldom call it once their tables are made.
std::function<double(double)> survival_curve(const std::string& text) {
    auto curve = std::make_shared<Expression>(text, std::vector<std::string>{"age"});
    check_falls(*curve);
    return [curve, mutex = std::make_shared<std::mutex>()](double age) {
        const std::scoped_lock lock(*mutex);
        const double value = (*curve)({&age, 1});
        return value > 0 ? std::min(value, 1.0) : 0;
    };
}

}  // namespace

Formula::Formula(const Options& options) {
    if (!options.has("survival") && !options.has("recall"))
        throw InputError("formula needs survival= or recall=, as in formula:recall=exp(-since/20)");
    if (options.has("survival"))
        survival_ =
            with_context("in survival", [&] { return survival_curve(options.text("survival")); });
    if (!options.has("recall")) return;
    const std::vector<std::string> variables = recall_variables();
    with_context("in recall", [&] { recall_.emplace(options.text("recall"), variables); });
    const auto mask = [&](std::size_t at) { return recall_->uses(variables[at]) ? ~0U : 0; };
    masks_ = {pack(mask(0), mask(1)), pack(mask(2), mask(3))};
}

// A model is not told when a fact fades, so then only the whole set shows how many are held.
ModelParts Formula::parts() const {
    const bool fades = static_cast<bool>(survival_);
    const bool counts_set = fades && recall_ && recall_->uses("held");
    return {fades, recall_.has_value(), counts_set, recall_ && !counts_set};
}

void Formula::recall(Facts& facts, Turn now, Rng& rng) {
    std::uint32_t held = 0;
    facts.keep_if([&](Fact /*fact*/) { return ++held > 0; });
    facts.keep_if([&](Fact fact) { return rng.unit() < chance(fact, now, held); });
}

double Formula::evaluate_into(CacheEntry& entry, std::uint64_t age_and_since,
                              std::uint64_t sightings_and_held) {
    const auto half = [](std::uint64_t word) -> double { return static_cast<std::uint32_t>(word); };
    const std::array values = {half(age_and_since), half(age_and_since >> 32),
                               half(sightings_and_held), half(sightings_and_held >> 32)};
    const double value = (*recall_)(values);
    if (!std::isnan(value)) {
        entry = {age_and_since, sightings_and_held, value};
        return value;
    }

    std::vector<std::string> used;
    for (std::size_t at = 0; at < values.size(); ++at) {
        const std::string name = recall_variables()[at];
        if (recall_->uses(name)) used.push_back(fmt::format("{}={}", name, values[at]));
    }
    throw InputError("the formula recall={} is not a number{}{}", recall_->text(),
                     used.empty() ? "" : " at ", joined(used));
}

}  // namespace cardlab::memory
