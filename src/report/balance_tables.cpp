#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text.hpp"

namespace cardlab::report {
namespace {

// With the digits that the interval's width calls for.
std::string value_with_interval(double value, stats::Interval interval, double confidence) {
    const double width = std::max(interval.high - interval.low, 1e-9 * std::abs(value) + 1e-12);
    const int decimals = std::max(0, 1 - static_cast<int>(std::floor(std::log10(width))));
    return fmt::format("{} ({:g}% interval {} to {})", fixed(value, decimals), 100 * confidence,
                       fixed(interval.low, decimals), fixed(interval.high, decimals));
}

std::string answer_of(const results::BalanceSummary& summary, Style style) {
    if (!summary.is_over()) return "the search is not over";
    const results::Balance& balance = *summary.balance;
    const stats::Crossing& crossing = *summary.crossing;
    const std::string& variable = balance.variable;
    const std::string target =
        balance.share ? fmt::format("a share of {:g}%", 100 * *balance.share) : "an even share";
    if (crossing.value) {
        return fmt::format("P1 has {} at {} = {}", target, variable,
                           style.strong(value_with_interval(*crossing.value, *crossing.interval,
                                                            balance.goal.confidence)));
    }
    if (crossing.below) {
        return fmt::format("P1 has {} between {}, with shares of {} and {}", target,
                           style.strong(fmt::format("{} = {:.0f} and {:.0f}", variable,
                                                    crossing.below->value, crossing.above->value)),
                           percent(crossing.below->share), percent(crossing.above->share));
    }
    const auto [least, most] = std::ranges::minmax(summary.trials, {}, &stats::Trial::share);
    return fmt::format("P1 does not cross {} for {} from {:g} to {:g}: it has {} to {}, and {}",
                       target, variable, balance.goal.low, balance.goal.high, percent(least.share),
                       percent(most.share),
                       summary.leader ? style.strong(printable(*summary.leader)) + " leads"
                                      : "nobody clearly leads");
}

}  // namespace

std::string balance_sentence(const results::BalanceSummary& summary, Style style) {
    std::vector<std::string> cell;
    for (const auto& [variable, value] : summary.balance->sweep)
        cell.push_back(variable + " = " + printable(results::text_of(value)));
    return fmt::format("Balance{}: {}.\n", cell.empty() ? "" : " at " + joined(cell),
                       answer_of(summary, style));
}

}  // namespace cardlab::report
