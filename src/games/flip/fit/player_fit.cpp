#include "games/flip/fit/player_fit.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "stats/distributions.hpp"

namespace cardlab::flip {
namespace {

constexpr std::uint64_t kFewestGames = 10;
constexpr std::uint64_t kFewestChances = 50;
constexpr double kClearAicLead = 6;

// Observed and fitted recall in bands of age. Older bands are wider, since their data are sparser.
std::vector<AgeBand> recall_by_age(const Evidence& evidence, const std::vector<FittedModel>& models,
                                   double confidence) {
    std::vector<AgeBand> bands;
    for (std::uint32_t from = 1; from <= evidence.oldest; from = bands.back().to + 1)
        bands.push_back(
            {from, from + (from - 1) / 2, 0, 0, {}, std::vector<double>(models.size())});
    for (std::size_t at = 0; at < models.size(); ++at) {
        const auto add = [&](std::uint32_t age, double chance, bool matched) {
            AgeBand& band = *std::ranges::lower_bound(bands, age, {}, &AgeBand::to);
            band.fitted[at] += chance;
            band.chances += at == 0 ? 1 : 0;
            band.matches += at == 0 && matched ? 1 : 0;
        };
        log_likelihood(evidence, models[at].best, {.tested = add});
    }
    std::erase_if(bands, [](const AgeBand& band) { return band.chances == 0; });
    for (AgeBand& band : bands) {
        band.observed_ci =
            stats::wilson(band.matches, band.chances, stats::two_sided_z(confidence));
        for (double& sum : band.fitted) sum /= static_cast<double>(band.chances);
    }
    return bands;
}

// Returns the reason why the best model does not stand out, or "".
std::string doubt_of_ranking(const PlayerFit& fit) {
    const FittedModel& best = fit.models.front();
    const std::uint64_t chances = fit.tests_of_memory();
    if (fit.goodness.is_rejected()) {
        return fmt::format("No model fits (p = {:.2g}). The closest is {}, but {}.",
                           *fit.goodness.p, best.model.name(), fit.goodness.misses);
    }
    std::vector<std::string> rivals;
    std::vector<Family> families = {best.model.family};
    for (const FittedModel& other : fit.models) {
        if (other.aic() - best.aic() >= kClearAicLead ||
            std::ranges::count(families, other.model.family) > 0)
            continue;
        families.push_back(other.model.family);
        rivals.push_back(other.model.name());
    }

    if (fit.games < kFewestGames || chances < kFewestChances) {
        return fmt::format(
            "Too few games to tell the models apart: {} put memory to the test {}. On so little "
            "the ranking is often wrong; 20 games of 12 pairs or more usually settle it.",
            counted(fit.games, "game"), counted(chances, "time"));
    }
    if (rivals.empty()) return "";
    return fmt::format("Too few games to tell {} from {}: the lead in AIC is under {}.",
                       best.model.name(), joined(rivals, " or "), kClearAicLead);
}

void note_what_is_unclear(PlayerFit& fit) {
    const std::string doubt = doubt_of_ranking(fit);
    fit.can_tell = doubt.empty();
    if (!fit.can_tell) fit.notes.push_back(doubt);
    for (const FittedModel::Parameter& parameter : fit.models.front().parameters) {
        if (!fit.was_tested()) break;
        if (parameter.is_open && !parameter.is_flip_weight())
            fit.notes.push_back(
                fmt::format("These games do not pin down {}: its interval runs to the end of the "
                            "range searched.",
                            parameter.name));
        if (parameter.name == "w2" && parameter.ci.low > 1 && parameter.value > 1.5)
            fit.notes.emplace_back(
                "w2 is well above 1: the player seems to turn known cards on purpose. That makes "
                "its memory look worse, and a half-life up to a third too short.");
    }
    if (fit.luck.is_suspect())
        fit.notes.emplace_back(
            "There are more lucky matches than chance allows. That means hints, peeking, or a "
            "shuffle that leaves twins together, and the fit may be off. --watch leaves hinted "
            "turns unscored.");
}

std::string conclusion_of(const PlayerFit& fit) {
    if (!fit.was_tested()) return "Memory was hardly tested, so there is no estimate.";
    if (fit.goodness.is_rejected()) return "None of these models fits.";
    return fmt::format("The best {} is {}.", fit.can_tell ? "model" : "guess",
                       fit.models[0].model.name());
}

}  // namespace

void PlayerFit::mark_as_pooled() {
    is_pooled = true;
    notes.emplace_back(kPoolingNote);
}

std::uint64_t PlayerFit::tests_of_memory() const {
    std::uint64_t chances = 0;
    for (const AgeBand& band : bands) chances += band.chances;
    return chances;
}

PlayerFit summarize_fit(const std::string& player, const Evidence& evidence,
                        std::vector<FittedModel> models, double confidence) {
    std::ranges::stable_sort(models, {}, &FittedModel::aic);
    PlayerFit fit = {player, evidence.games, std::move(models)};
    fit.bands = recall_by_age(evidence, fit.models, confidence);
    fit.goodness = test_goodness(fit.bands);
    const std::vector<double>& chances = evidence.chances_of_luck;
    fit.luck = {evidence.lucky_matches, std::accumulate(chances.begin(), chances.end(), 0.0),
                stats::successes_upper(evidence.lucky_matches, chances)};
    fit.requested = evidence.measures.summary(evidence.games, 1, confidence);
    note_what_is_unclear(fit);
    fit.conclusion = conclusion_of(fit);
    return fit;
}

}  // namespace cardlab::flip
