#include "games/standings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "games/win_tests.hpp"
#include "stats/distributions.hpp"

namespace cardlab::games {
namespace {

constexpr double kRoundingError = 1e-12;

// "decay:copies=2,half_life=5" becomes "decay:half_life=5".
std::string without_copies(const std::string& spec) {
    for (std::size_t mark = spec.find_first_of(":,"); mark != std::string::npos;
         mark = spec.find(',', mark + 1)) {
        const std::string_view rest = std::string_view(spec).substr(mark + 1);
        if (!same_name(trimmed(rest.substr(0, rest.find('='))), "copies")) continue;
        const std::size_t comma = rest.find(',');
        return comma == std::string_view::npos
                   ? spec.substr(0, mark)
                   : spec.substr(0, mark + 1).append(trimmed(rest.substr(comma + 1)));
    }
    return spec;
}

// Removes the " #2" or the like that was added to make a repeated name unique.
std::string without_number(std::string name) {
    const std::size_t mark = name.rfind(" #");
    const bool is_numbered =
        mark != std::string::npos && name.find_last_not_of("0123456789") == mark + 1;
    return is_numbered ? name.erase(mark) : name;
}

// Names are compared too, because they still hold a sweep's {VAR}. Two players who are identical in
// only some cells of the sweep therefore stay apart.
bool are_copies(const PlayerConfig& a, const PlayerConfig& b) {
    return without_copies(a.spec) == without_copies(b.spec) &&
           without_copies(without_number(a.name)) == without_copies(without_number(b.name));
}

// Groups identical players, except under fixed seating, where even they have different chances.
std::vector<PlayerGroup> groups_in(const Config& config) {
    const bool pools = config.seating != SeatingRule::kFixed;
    std::vector<PlayerGroup> groups;
    for (unsigned at = 0; at < config.seats(); ++at) {
        const PlayerConfig& player = config.players[at];
        const auto own = std::ranges::find_if(groups, [&](const PlayerGroup& group) {
            return pools && are_copies(config.players[group.players[0]], player);
        });
        if (own != groups.end()) {
            own->players.push_back(at);
        } else {
            groups.push_back({{at}, pools ? without_copies(player.name) : player.name});
        }
    }
    return groups;
}

double mean_over(const PlayerGroup& group, auto figure_of) {
    double sum = 0;
    for (const unsigned player : group.players) sum += figure_of(player);
    return sum / static_cast<double>(group.players.size());
}

// Averages the copies' means and the ends of their intervals. However the copies are correlated,
// the standard error of their mean is at most the mean of their standard errors.
std::vector<MeasureSummary> pooled_measures(const PlayerGroup& group, const Summary& summary) {
    const std::optional<RequestedSummary>& first = summary.players[group.players[0]].requested;
    std::vector<MeasureSummary> pooled = first ? first->measures : std::vector<MeasureSummary>();
    for (std::size_t at = 0; at < pooled.size(); ++at) {
        const auto mean_of = [&](auto figure) {
            return mean_over(group, [&](unsigned player) {
                return figure(summary.players[player].requested->measures[at]);
            });
        };
        pooled[at].sd.reset();
        pooled[at].mean = mean_of([](const MeasureSummary& measure) { return *measure.mean; });
        if (!pooled[at].ci) continue;
        pooled[at].ci = {mean_of([](const MeasureSummary& measure) { return measure.ci->low; }),
                         mean_of([](const MeasureSummary& measure) { return measure.ci->high; })};
    }
    return pooled;
}

void add_figures(PlayerGroup& group, const Summary& summary, const Tally* tally) {
    group.win_rate = mean_over(group, [&](unsigned at) { return *summary.players[at].win_rate; });
    group.win_share = mean_over(group, [&](unsigned at) { return *summary.players[at].win_share; });
    group.requested_measures = pooled_measures(group, summary);
    if (tally == nullptr) return;
    // Under duplicate deals the tally has no covariances of shared first places. The mean of the
    // copies' own intervals is then the narrowest that is sure to hold.
    if (group.players.size() == 1 || (tally->blocks && tally->draws > 0)) {
        group.win_share_ci = {
            mean_over(group, [&](unsigned at) { return summary.players[at].win_share_ci->low; }),
            mean_over(group, [&](unsigned at) { return summary.players[at].win_share_ci->high; })};
    } else {
        group.win_share_ci = mean_share_interval(*tally, group.players, *group.win_share,
                                                 stats::two_sided_z(*summary.confidence));
    }
}

Lead lead_among(const std::vector<PlayerGroup>& groups, const Summary& summary,
                const Tally* tally) {
    std::vector<std::size_t> order(groups.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t at) { return groups[at].win_rate; });
    const double margin = *groups[order[0]].win_rate - *groups[order[1]].win_rate;
    if (tally == nullptr) return {order[0], order[1], margin, {}, margin > kRoundingError};
    // The leading two come first among the pairs.
    std::vector<double> log_p;
    for (std::size_t a = 0; a < order.size(); ++a) {
        for (std::size_t b = a + 1; b < order.size(); ++b)
            log_p.push_back(
                log_p_of_equal_wins(*tally, groups[order[a]].players, groups[order[b]].players));
    }
    const double p_holm = stats::holm(log_p)[0];
    return {order[0], order[1], margin, p_holm, p_holm < 1 - *summary.confidence};
}

// The seats differ if an even share lies outside any seat's Bonferroni-corrected interval. With two
// seats the shares mirror each other, so they count as one test.
SeatEffect seat_effect_in(const Config& config, const Summary& summary, const Tally* tally,
                          double even_share) {
    const auto is_like_first = [&](const PlayerConfig& player) {
        return are_copies(config.players[0], player);
    };
    if (config.seating == SeatingRule::kFixed &&
        !std::ranges::all_of(config.players, is_like_first))
        return SeatEffect::kConfounded;
    const unsigned tests = config.seats() == 2 ? 1 : config.seats();
    const std::vector<PlayerSummary> seats =
        tally == nullptr || tests == 1
            ? summary.seats
            : summarize(*tally, 1 - (1 - *summary.confidence) / tests).seats;
    const auto is_uneven = [&](const PlayerSummary& seat) {
        const stats::Interval ci =
            seat.win_share_ci.value_or(stats::Interval{*seat.win_share, *seat.win_share});
        return ci.low > even_share + kRoundingError || ci.high < even_share - kRoundingError;
    };
    return std::ranges::any_of(seats, is_uneven) ? SeatEffect::kClear : SeatEffect::kNotFound;
}

}  // namespace

Standings standings_of(const Config& config, const Summary& summary, const Tally* tally) {
    Standings standings = {groups_in(config)};
    if (!summary.players[0].win_share) return standings;
    for (PlayerGroup& group : standings.groups) add_figures(group, summary, tally);
    standings.even_share = (1 - summary.unfinished_rate.value_or(0)) / config.seats();
    if (standings.groups.size() > 1) standings.lead = lead_among(standings.groups, summary, tally);
    if (config.seats() > 1)
        standings.seat_effect = seat_effect_in(config, summary, tally, *standings.even_share);
    return standings;
}

}  // namespace cardlab::games
