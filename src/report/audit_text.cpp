#include <algorithm>
#include <map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_table.hpp"
#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using bias::TestResult;
using bias::Verdict;

std::string heading(const results::Result& result, const bias::Summary& audit, Style style) {
    const bias::Config& config = result.shuffles();
    const std::vector<std::string>& labels = config.design.labels;
    std::string text = fmt::format(
        "{}: {} of {}{} cards", style.strong(printable(result.name)),
        counted(audit.shuffles, audit.places < audit.cards ? "deal" : "shuffle"),
        audit.places < audit.cards ? fmt::format("{} from ", audit.places) : "", audit.cards);
    if (labels.size() < audit.cards) {
        text += fmt::format(" with {}", counted(labels.size(), "label"));
    }
    if (config.design.hands > 0) text += fmt::format(", in {} hands", config.design.hands);
    if (config.log && config.log->deck_inferred) {
        text += printable(
            fmt::format(" (deck inferred from the log: {} to {})", labels.front(), labels.back()));
    }
    if (config.log && !config.log->rows.empty()) text += ", rows " + config.log->rows;
    if (!config.log) text += fmt::format(", seed {}", config.seed);
    return text + "\n\n";
}

std::string tests_table(const bias::Summary& audit) {
    TextTable table("lrrrrrl");
    table.add({"Test", "Statistic", "df", "Mean", "If fair", "p"});
    std::map<std::string, std::vector<std::string>> skipped;
    for (const TestResult& test : audit.tests) {
        const bias::Evidence& evidence = test.evidence;
        if (evidence.skipped) {
            skipped[*evidence.skipped].emplace_back(test.name);
            continue;
        }
        table.add({std::string(test.name), fixed(evidence.statistic, 2), fixed(evidence.df, 0),
                   significant(evidence.mean, 6), significant(evidence.expected, 6),
                   p_value(test.log10_p), test.rejected ? "rejected" : ""});
    }
    std::string text = audit.by_strength.empty() ? "" : table.text();
    for (const auto& [reason, names] : skipped) {
        text += fmt::format("Skipped ({}): {}\n", reason, joined(names));
    }
    return text + "\n";
}

std::string sizes(const bias::Summary& audit) {
    std::string text;
    for (const std::size_t at : audit.rejections) {
        const TestResult& test = audit.tests[at];
        text += fmt::format("{}: {}.\n", test.name, printable(test.finding.value_or("")));
    }
    if (audit.places < audit.cards && audit.rejections.size() == 1 &&
        audit.tests[audit.rejections[0]].name == "position") {
        text +=
            "Sorting would do that too. If the rows were sorted, or end in a bonus ball, see "
            "--unordered and --columns.\n";
    }
    if (!text.empty()) text += '\n';
    if (audit.exact_total_variation) {
        text += fmt::format("Total variation from a fair shuffle: exactly {:.4g}.\n",
                            *audit.exact_total_variation);
    }
    if (audit.estimated_total_variation) {
        text += fmt::format(
            "Total variation from a fair shuffle: about {:.3g}, sampling noise included.\n",
            *audit.estimated_total_variation);
    }
    if (!audit.position || !audit.position->detectable_bias) return text;
    const char* const what = audit.position->counts.size() == 1 ? "chances of being dealt"
                             : audit.position->places.empty()   ? "chances of each place"
                                                                : "chances of each group of places";
    if (audit.position->bias_is_clear) {
        return text + fmt::format("The cards' {} are off by {}% (root mean square).\n", what,
                                  significant(100 * *audit.position->rms_bias, 3));
    }
    return text + fmt::format(
                      "This sample could have missed errors under {}% (root mean square) in the "
                      "cards' {}.\n",
                      significant(100 * *audit.position->detectable_bias, 2), what);
}

std::string closing_sentence(const bias::Summary& audit, const bias::Design& design, Style style) {
    if (!design.deck_change.empty()) {
        return fmt::format("{}: {}. Test one era with --rows.\n", style.strong("Inconclusive"),
                           printable(design.deck_change));
    }
    switch (audit.verdict) {
        case Verdict::kBroken:
            return fmt::format("{}: {} of {} did not hold the right cards.\n", style.bad("Broken"),
                               grouped(audit.invalid),
                               counted(audit.invalid + audit.shuffles, "shuffle"));
        case Verdict::kBiased:
            return fmt::format(
                "{}: {} rejected at a false-alarm rate of {:g}; the strongest is {} (p = {}).\n",
                style.bad("Biased"), counted(audit.rejections.size(), "test"), audit.alpha,
                audit.tests[audit.rejections[0]].name,
                p_value(audit.tests[audit.rejections[0]].log10_p));
        case Verdict::kInconclusive:
            return fmt::format(
                "{}: {}.\n", style.strong("Inconclusive"),
                audit.shuffles < audit.min_shuffles
                    ? fmt::format("no test rejected, but finding no bias takes {} (--min-shuffles)",
                                  counted(audit.min_shuffles, "shuffle"))
                    : "none of the chosen tests could be run");
        case Verdict::kNoBiasFound:
            break;
    }
    return fmt::format("{} at a false-alarm rate of {:g}.\n", style.good("No bias found"),
                       audit.alpha);
}

}  // namespace

std::string audit_table(const results::ResultSummary& result, Style style) {
    const bias::Summary& audit = *result.audit();
    return heading(*result.result, audit, style) + tests_table(audit) + sizes(audit) +
           closing_sentence(audit, result.result->shuffles().design, style);
}

std::string audit_sweep_table(std::span<const results::ResultSummary> series, Style style) {
    const results::Result& first = *series[0].result;
    std::vector<std::string> header = sweep_names(first);
    TextTable table(std::string(header.size(), 'r') + "rllrrrr");
    header.insert(header.end(), {"Shuffles", "Verdict", "Strongest test", "p", "Place bias",
                                 "Detectable", "Total variation"});
    table.add(header);
    std::size_t failed = 0;
    for (const results::ResultSummary& each : series) {
        const bias::Summary& audit = *each.audit();
        const TestResult strongest =
            audit.by_strength.empty() ? TestResult{"-", {}} : audit.tests[audit.by_strength[0]];
        const bias::Positions none;
        const bias::Positions& position = audit.position ? *audit.position : none;
        std::vector<std::string> row = sweep_values(*each.result);
        row.insert(row.end(),
                   {grouped(audit.shuffles), std::string(name_of(audit.verdict)),
                    std::string(strongest.name), p_value(strongest.log10_p),
                    position.bias_is_clear ? percent(position.rms_bias) : "-",
                    percent(position.detectable_bias),
                    significant(audit.exact_total_variation ? audit.exact_total_variation
                                                            : audit.estimated_total_variation,
                                3)});
        table.add(row);
        failed += static_cast<std::size_t>(audit.verdict == Verdict::kBiased ||
                                           audit.verdict == Verdict::kBroken);
    }
    const auto all_share = [&](auto setting) {
        return std::ranges::all_of(series, [&](const results::ResultSummary& each) {
            return setting(each.result->shuffles()) == setting(first.shuffles());
        });
    };
    std::string title = style.strong(printable(first.series));
    if (all_share([](const bias::Config& config) { return config.deck.name; }))
        title += ", on " + printable(first.shuffles().deck.name);
    if (all_share([](const bias::Config& config) { return config.seed; }))
        title += fmt::format(", seed {}", first.shuffles().seed);
    return fmt::format("{}\n\n{}\n{} of {} are biased or broken.\n", title, table.text(), failed,
                       series.size());
}

}  // namespace cardlab::report
