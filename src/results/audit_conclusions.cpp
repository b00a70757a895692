#include <algorithm>

#include "base/numbers.hpp"
#include "results/conclusions.hpp"
#include "results/number_text.hpp"
#include "results/summary.hpp"

namespace cardlab::results {
namespace {

using bias::Verdict;

Conclusion with_verdict(const char* verdict, Conclusion::Tone tone, const std::string& rest) {
    return highlighted("", verdict, rest, tone);
}

}  // namespace

Conclusion conclude_audit(const ResultSummary& result) {
    using enum Conclusion::Tone;
    const bias::Summary& audit = *result.audit();
    if (const std::string& change = result.result->shuffles().design.deck_change; !change.empty())
        return with_verdict("Inconclusive", kNeutral,
                            fmt::format(": {}. Test one era with --rows.", change));
    switch (audit.verdict) {
        case Verdict::kBroken:
            return with_verdict(
                "Broken", kBad,
                fmt::format(": {} of {} did not hold the right cards.", grouped(audit.invalid),
                            counted(audit.invalid + audit.shuffles, "shuffle")));
        case Verdict::kBiased: {
            const bias::TestResult& strongest = audit.tests[audit.rejections[0]];
            return with_verdict(
                "Biased", kBad,
                fmt::format(
                    ": {} rejected at a false-alarm rate of {:g}; the strongest is {} (p = {}).",
                    counted(audit.rejections.size(), "test"), audit.alpha, strongest.name,
                    p_value(strongest.log10_p)));
        }
        case Verdict::kInconclusive:
            return with_verdict(
                "Inconclusive", kNeutral,
                audit.shuffles < audit.min_shuffles
                    ? fmt::format(
                          ": no test rejected, but finding no bias takes {} (--min-shuffles).",
                          counted(audit.min_shuffles, "shuffle"))
                    : ": none of the chosen tests could be run.");
        case Verdict::kNoBiasFound:
            break;
    }
    return with_verdict("No bias found", kGood,
                        fmt::format(" at a false-alarm rate of {:g}.", audit.alpha));
}

Conclusion conclude_audit_sweep(std::span<const ResultSummary> series) {
    const auto failed = std::ranges::count_if(series, [](const ResultSummary& each) {
        return each.audit()->verdict == Verdict::kBiased ||
               each.audit()->verdict == Verdict::kBroken;
    });
    const auto undecided =
        std::ranges::count(series, Verdict::kInconclusive,
                           [](const ResultSummary& each) { return each.audit()->verdict; });
    return {fmt::format("{} of {} are biased or broken{}.", failed, series.size(),
                        undecided > 0 ? fmt::format(", and {} inconclusive", undecided) : "")};
}

std::vector<std::string> audit_findings(const ResultSummary& result) {
    const bias::Summary& audit = *result.audit();
    std::vector<std::string> findings;
    for (const std::size_t at : audit.rejections)
        findings.push_back(
            fmt::format("{}: {}.", audit.tests[at].name, audit.tests[at].finding.value_or("")));
    if (audit.places < audit.cards && audit.rejections.size() == 1 &&
        audit.tests[audit.rejections[0]].name == "position") {
        findings.emplace_back(
            "Sorting would do that too. If the rows were sorted, or end in a bonus ball, see "
            "--unordered and --columns.");
    }
    return findings;
}

std::vector<std::string> audit_effect_sizes(const ResultSummary& result) {
    const bias::Summary& audit = *result.audit();
    std::vector<std::string> sizes;
    if (audit.exact_total_variation) {
        sizes.push_back(fmt::format("Total variation from a fair shuffle: exactly {:.4g}.",
                                    *audit.exact_total_variation));
    }
    if (audit.estimated_total_variation) {
        sizes.push_back(fmt::format(
            "Total variation from a fair shuffle: about {:.3g}, sampling noise included.",
            *audit.estimated_total_variation));
    }
    if (!audit.position || !audit.position->detectable_bias) return sizes;
    const bias::Positions& position = *audit.position;
    const char* const what = position.counts.size() == 1 ? "chances of being dealt"
                             : position.places.empty()   ? "chances of each place"
                                                         : "chances of each group of places";
    sizes.push_back(position.bias_is_clear
                        ? fmt::format("The cards' {} are off by {}% (root mean square).", what,
                                      significant(100 * *position.rms_bias, 3))
                        : fmt::format("This sample could have missed errors under {}% (root mean "
                                      "square) in the cards' {}.",
                                      significant(100 * *position.detectable_bias, 2), what));
    return sizes;
}

}  // namespace cardlab::results
