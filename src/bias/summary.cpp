#include "bias/summary.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "bias/bins.hpp"
#include "bias/known_bugs.hpp"
#include "bias/nulls.hpp"
#include "bias/observed.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

constexpr double kDetectionPower = 0.8;

// Why the test cannot run on these rows at all.
std::optional<std::string> reason_to_skip(const Test& test, const Design& design,
                                          const Tally& tally) {
    if (tally.valid.rows == 0) return "no valid shuffles";
    if (!design.deck_change.empty()) return "the set of cards changes";
    if (std::optional<std::string> reason = design.rules_out(test)) return reason;
    if (test.scope == Test::kSteps && tally.serial.rows == 0) return "needs 2 shuffles in a row";
    return std::nullopt;
}

std::vector<TestResult> run_tests(const Design& design, const Tally& tally) {
    const Design serial = design.serial();
    const Observed rows = {design, tally.valid, tally};
    const Observed steps = {serial, tally.serial, tally};
    const auto seen_by = [&](const Test& test) -> const Observed& {
        return test.scope == Test::kSteps ? steps : rows;
    };

    std::vector<TestResult> results;
    std::vector<double> log_p;
    for (const Test* test : design.tests) {
        const std::optional<std::string> reason = reason_to_skip(*test, design, tally);
        results.push_back({test->name, reason ? skip(*reason) : test->evaluate(seen_by(*test))});
        if (const auto value = results.back().evidence.log_p) log_p.push_back(*value);
    }

    const std::vector<double> adjusted = stats::holm(log_p);
    std::size_t at = 0;
    std::size_t ran = 0;
    for (const Test* test : design.tests) {
        TestResult& result = results[at++];
        if (!result.evidence.log_p) continue;
        result.p = std::exp(log_p[ran]);
        result.log10_p = log_p[ran] / std::numbers::ln10;
        result.p_holm = adjusted[ran];
        result.rejected = adjusted[ran++] <= design.alpha;
        if (result.rejected) result.finding = test->explain(seen_by(*test), result.evidence);
    }
    return results;
}

void rank_tests(Summary& summary) {
    const auto& tests = summary.tests;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        if (tests[at].p) summary.by_strength.push_back(at);
    }
    std::ranges::stable_sort(summary.by_strength, {},
                             [&](std::size_t at) { return tests[at].log10_p; });
    for (const std::size_t at : summary.by_strength) {
        if (tests[at].rejected) summary.rejections.push_back(at);
    }
}

Verdict verdict_of(const Summary& summary) {
    if (summary.invalid > 0) return Verdict::kBroken;
    if (!summary.rejections.empty()) return Verdict::kBiased;
    const bool tested = !summary.by_strength.empty();
    return tested && summary.shuffles >= summary.min_shuffles ? Verdict::kNoBiasFound
                                                              : Verdict::kInconclusive;
}

// Relative errors with a root mean square of e give the statistic a noncentrality of e^2 times the
// value returned.
double sensitivity(bool by_frequency, const Design& design, std::uint64_t rows) {
    const double n = design.cards();
    const double dealt = static_cast<double>(rows) * design.places;
    return dealt * (n - 1) / (by_frequency ? n - design.places : n);
}

Positions describe_positions(const Design& design, const Tally& tally,
                             const std::vector<TestResult>& results) {
    const bool by_frequency = design.unordered || design.places == 1;
    const Cells cells = (by_frequency ? frequency_cells : position_cells)(design, tally.valid);
    Positions positions;
    positions.labels = design.labels;
    const Column sizes = by_frequency ? Column::Ones(1) : place_bin_sizes(design);
    if (!by_frequency) {
        positions.labels.resize(label_bins(design).count);
        for (unsigned bin = 0; bin < positions.labels.size(); ++bin) {
            positions.labels[bin] = label_bin_name(design, bin);
        }
        if (!place_bins(design).are_single()) positions.places.assign(sizes.begin(), sizes.end());
    }
    for (const auto& row : cells.observed.rowwise()) {
        positions.counts.emplace_back(row.begin(), row.end());
    }
    const Column expected = cells.expected.row(0).transpose() / sizes(0);
    positions.expected.assign(expected.begin(), expected.end());

    const auto result =
        std::ranges::find(results, by_frequency ? "frequency" : "position", &TestResult::name);
    if (result == results.end() || !result->p) return positions;
    const double df = result->evidence.df.value_or(0);
    const double scale = sensitivity(by_frequency, design, tally.valid.rows);
    positions.rms_bias =
        std::sqrt(std::max(0.0, result->evidence.statistic.value_or(0) - df) / scale);
    positions.detectable_bias =
        std::sqrt(stats::detectable_noncentrality(df, design.alpha, kDetectionPower) / scale);
    positions.bias_is_clear =
        positions.rms_bias > 0 && std::ranges::any_of(results, [](const TestResult& test) {
            return test.rejected && (test.name == "position" || test.name == "frequency");
        });
    return positions;
}

std::optional<double> estimate_total_variation(const OrderCounts& counts) {
    if (counts.orders.empty() || counts.rows < 5 * counts.orders.size()) return std::nullopt;
    double distance = 0;
    for (const std::uint64_t count : counts.orders) {
        distance += std::abs(static_cast<double>(count) / static_cast<double>(counts.rows) -
                             1 / static_cast<double>(counts.orders.size()));
    }
    return distance / 2;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 4> kNames = {"no bias found", "biased", "broken",
                                                        "inconclusive"};
    return kNames[static_cast<std::size_t>(verdict)];
}

Summary summarize(const Design& design, const Tally& tally, std::uint64_t riffles) {
    Summary summary;
    summary.shuffles = tally.valid.rows;
    summary.invalid = tally.invalid;
    summary.cards = design.cards();
    summary.places = design.places;
    summary.alpha = design.alpha;
    summary.min_shuffles = design.min_shuffles;
    summary.tests = run_tests(design, tally);
    rank_tests(summary);
    summary.verdict = design.deck_change.empty() ? verdict_of(summary) : Verdict::kInconclusive;
    if (!tally.valid.positions.empty()) {
        summary.position = describe_positions(design, tally, summary.tests);
    }
    if (riffles > 0 && design.distinct()) {
        summary.exact_total_variation = riffle_total_variation(design.cards(), riffles);
    }
    summary.estimated_total_variation = estimate_total_variation(tally.valid);
    return summary;
}

void diagnose(Summary& summary, const Design& design, const Tally& tally) {
    if (summary.rejections.empty()) return;
    if (const auto bug = name_known_bug({design, tally.valid, tally}, summary.tests)) {
        *summary.tests[summary.rejections[0]].finding += ". It looks like " + *bug;
    }
}

}  // namespace cardlab::bias
