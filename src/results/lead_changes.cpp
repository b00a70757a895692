#include "results/lead_changes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/numbers.hpp"
#include "results/summary.hpp"

namespace cardlab::results {
namespace {

// If the lead changes by more than this between two points, the curves bend too
// much for linear interpolation.
constexpr double kWidestStep = 0.3;

struct Point {
    double x;
    const std::vector<games::PlayerGroup>* groups;
    bool has_clear_lead;  // after allowing for the number of cells
};

stats::Interval interval_of(const games::PlayerGroup& group) {
    return group.win_share_ci.value_or(stats::Interval{*group.win_share, *group.win_share});
}

// Adds each crossing of groups a and b to `found`. `change` comes with its variable and the other
// variables' values filled in. `line` must be sorted by x.
void add_changes(const std::vector<Point>& line, std::size_t a, std::size_t b, LeadChange change,
                 std::vector<LeadChange>& found) {
    const auto share = [&](std::size_t at, std::size_t group) {
        return *(*line[at].groups)[group].win_share;
    };
    const auto lead = [&](std::size_t at) { return share(at, a) - share(at, b); };
    change.players = {(*line[0].groups)[a].players[0], (*line[0].groups)[b].players[0]};
    std::optional<std::size_t> last_clear;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const stats::Interval of_a = interval_of((*line[at].groups)[a]);
        const stats::Interval of_b = interval_of((*line[at].groups)[b]);
        constexpr double kRoundingError = 1e-12;
        if (std::max(of_a.low - of_b.high, of_b.low - of_a.high) <= kRoundingError) continue;
        if (line[at].groups->size() == 2 && !line[at].has_clear_lead) continue;
        const std::size_t from = std::exchange(last_clear, at).value_or(at);
        if (lead(from) * lead(at) > 0) continue;

        LeadChange& added = found.emplace_back(change);
        added.after = line[from].x;
        added.before = line[at].x;
        std::size_t start = from;
        while (lead(start) * lead(start + 1) > 0) ++start;
        const double step = lead(start) - lead(start + 1);
        const bool more_than_doubles = line[start].x > 0 && line[start + 1].x > 2 * line[start].x;
        if (std::abs(step) > kWidestStep || more_than_doubles) continue;
        added.value = std::lerp(line[start].x, line[start + 1].x, lead(start) / step);
        added.share = std::lerp(share(start, a), share(start + 1, a), lead(start) / step);
    }
}

// Groups the results into lines along one variable, keyed by the values of the other variables.
// Empty if the variable has a value that is not a number.
std::map<Sweep, std::vector<Point>> lines_along(std::size_t variable,
                                                std::span<const ResultSummary> series) {
    std::map<Sweep, std::vector<Point>> lines;
    for (const ResultSummary& each : series) {
        Sweep others = each.result->sweep;
        if (variable >= others.size() ||
            std::holds_alternative<std::string>(others[variable].second))
            return {};
        const double x = number_of(others[variable].second);
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(variable));
        if (each.standings.even_share)
            lines[others].push_back({x, &each.standings.groups, each.is_clear_in_sweep});
    }
    return lines;
}

}  // namespace

std::vector<LeadChange> find_lead_changes(std::span<const ResultSummary> series) {
    std::vector<LeadChange> found;
    const Sweep& variables = series[0].result->sweep;
    for (std::size_t variable = 0; variable < variables.size(); ++variable) {
        for (auto& [others, line] : lines_along(variable, series)) {
            const std::vector<games::PlayerGroup>& groups = *line[0].groups;
            // Interpolation makes no sense between different tables, such as three
            // players and four.
            const auto has_same_groups = [&](const Point& point) {
                return std::ranges::equal(*point.groups, groups, {}, &games::PlayerGroup::players,
                                          &games::PlayerGroup::players);
            };
            if (!std::ranges::all_of(line, has_same_groups)) continue;
            std::ranges::sort(line, {}, &Point::x);
            for (std::size_t a = 0; a < groups.size(); ++a) {
                for (std::size_t b = a + 1; b < groups.size(); ++b)
                    add_changes(line, a, b, {variables[variable].first, others, {}}, found);
            }
        }
    }
    return found;
}

}  // namespace cardlab::results
