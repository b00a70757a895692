#include <algorithm>
#include <map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

using bias::TestResult;

// Lets the user see at a glance whether the right cards were tested.
std::string reading_of(const bias::LogConfig& log) {
    constexpr std::size_t kMostShown = 54;
    if (log.format.empty()) return "";
    std::string format = printable("Read as " + log.format) + ".\n";
    if (log.first_deal.empty()) return format;
    const auto shown = std::span(log.first_deal).first(std::min(log.first_deal.size(), kMostShown));
    const bool have_blanks =
        std::ranges::any_of(shown, [](const std::string& label) { return contains(label, " "); });
    const std::size_t more = log.first_deal.size() - shown.size();
    return fmt::format("{}First deal, line {}: {}{}\n", format, log.first_line,
                       printable(joined(shown, have_blanks ? ", " : " ")),
                       more > 0 ? fmt::format(" and {} more", grouped(more)) : "");
}

std::string heading(const results::Result& result, const bias::Summary& audit, Style style) {
    const bias::Config& config = result.shuffles();
    const std::vector<std::string>& labels = config.design.labels;
    std::string text = fmt::format(
        "{}: {} of {}{} cards", style.bold(result.name),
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
    return text + "\n" + (config.log ? reading_of(*config.log) : "") + "\n";
}

Table tests_table(const bias::Summary& audit) {
    return {{left("Test"), "Statistic", "df", "Mean", "If fair", "p", left("")},
            [&](const AddRow& add) {
                for (const TestResult& test : audit.tests) {
                    const bias::Evidence& evidence = test.evidence;
                    if (evidence.skipped) continue;
                    add({test.name, fixed(evidence.statistic, 2), fixed(evidence.df, 0),
                         significant(evidence.mean, 6), significant(evidence.expected, 6),
                         p_value(test.log10_p), std::string(test.rejected ? "rejected" : "")});
                }
            }};
}

// The JSON has each test's reason, so many tests with one reason are only counted.
std::string skipped_line(const bias::Summary& audit) {
    constexpr std::size_t kMostNamed = 2;
    std::map<std::string, std::vector<std::string>> by_reason;
    for (const TestResult& test : audit.tests) {
        if (test.evidence.skipped) by_reason[*test.evidence.skipped].emplace_back(test.name);
    }
    std::vector<std::string> groups;
    for (const auto& [reason, names] : by_reason) {
        groups.push_back(fmt::format(
            "{} ({})", names.size() > kMostNamed ? counted(names.size(), "test") : joined(names),
            reason));
    }
    return groups.empty() ? "" : fmt::format("Skipped: {}\n", joined(groups, "; "));
}

std::string lines_of(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) text += printable(sentence) + "\n";
    return text;
}

Table verdicts_table(Results series) {
    const Columns columns = {"Shuffles",   left("Verdict"), left("Strongest test"), "p",
                             "Place bias", "Detectable",    "Total variation"};
    return {
        sweep_columns(*series[0].result) + columns, [series](const AddRow& add) {
            for (const results::ResultSummary& each : series) {
                const bias::Summary& audit = *each.audit();
                const TestResult strongest = audit.by_strength.empty()
                                                 ? TestResult{"-", {}}
                                                 : audit.tests[audit.by_strength[0]];
                const bias::Positions none;
                const bias::Positions& position = audit.position ? *audit.position : none;
                add(sweep_cells(*each.result) +
                    Row{grouped(audit.shuffles), name_of(audit.verdict), strongest.name,
                        p_value(strongest.log10_p),
                        position.bias_is_clear ? percent(position.rms_bias) : "-",
                        percent(position.detectable_bias),
                        significant(audit.exact_total_variation ? audit.exact_total_variation
                                                                : audit.estimated_total_variation,
                                    3)});
            }
        }};
}

}  // namespace

std::string audit_text(const results::ResultSummary& result, Style style) {
    const bias::Summary& audit = *result.audit();
    const Table tests = tests_table(audit);
    const std::string findings = lines_of(results::audit_findings(result));
    return heading(*result.result, audit, style) + (tests.empty() ? "" : as_text(tests)) +
           skipped_line(audit) + "\n" + (findings.empty() ? "" : findings + "\n") +
           lines_of(results::audit_effect_sizes(result));
}

std::string audit_sweep_text(Results series, Style style) {
    const results::Result& first = *series[0].result;
    const auto all_share = [&](auto setting) {
        return std::ranges::all_of(series, [&](const results::ResultSummary& each) {
            return setting(each.result->shuffles()) == setting(first.shuffles());
        });
    };
    std::string title = style.bold(first.series);
    if (all_share([](const bias::Config& config) { return config.deck.name; }))
        title += ", on " + printable(first.shuffles().deck.name);
    if (all_share([](const bias::Config& config) { return config.seed; }))
        title += fmt::format(", seed {}", first.shuffles().seed);
    return fmt::format("{}\n\n{}\n", title, as_text(verdicts_table(series)));
}

}  // namespace cardlab::report
