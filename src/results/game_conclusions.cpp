#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "results/conclusions.hpp"
#include "results/number_text.hpp"
#include "results/summary.hpp"

namespace cardlab::results {
namespace {

constexpr const char* kNonePlayed = "No game has been played yet.";
constexpr const char* kNoneFinished =
    "No game was finished, so none has a winner. Try a higher --max-turns.";

std::string name_of(const games::PlayerGroup& group, const Result& result) {
    return filled_in(group.name, result.sweep);
}

Conclusion conclude_lead(const ResultSummary& result) {
    const games::Standings& standings = result.standings;
    const games::Lead& lead = *standings.lead;
    const auto subject = [&](std::size_t at) {
        const games::PlayerGroup& group = standings.groups[at];
        return name_of(group, *result.result) + (group.players.size() > 1 ? " (each copy)" : "");
    };
    const std::string first = subject(lead.first);
    const std::string second = subject(lead.second);
    if (!lead.is_clear && !lead.p_holm)
        return {fmt::format("Nobody is ahead: {} and {} are level.", first, second)};
    if (lead.margin == 0)
        return {
            fmt::format("Nobody is clearly ahead: {} and {} won equally often.", first, second)};
    // Where games are drawn, the margin in sole wins is not that of the win shares.
    const std::string points = significant(100 * lead.margin, 3) +
                               (result.game()->draw_rate > 0 ? " points of sole wins" : " points");
    const std::string p =
        lead.p_holm < 0.001 ? "p < 0.001" : fmt::format("p = {:.2g}", lead.p_holm.value_or(0));
    if (!lead.is_clear) {
        return {
            fmt::format("Nobody is clearly ahead: {} leads {} by {}, which is within chance ({}).",
                        first, second, points, p)};
    }
    return highlighted(
        "", first,
        fmt::format(" is ahead of {} by {}{}.", second, points,
                    lead.p_holm ? fmt::format(", which is beyond chance ({})", p) : ""),
        Conclusion::Tone::kGood);
}

Conclusion conclude_decision(const ResultSummary& result) {
    using enum games::Decision::Verdict;
    const games::Config& config = result.result->game();
    const auto& [difference, interval, verdict] = *result.decision;
    const std::string first = filled_in(config.players[0].name, result.result->sweep);
    const std::string second = filled_in(config.players[1].name, result.result->sweep);
    const std::string games = counted(*result.game()->games, "game");
    const std::string figures = fmt::format(
        "The difference in win share is {} points ({:g}% interval {} to {}, valid at every look).",
        signed_points(difference), 100 * config.confidence, signed_points(interval.low),
        signed_points(interval.high));
    if (!verdict)
        return {fmt::format("Not decided after {} between {} and {}. {}", games, first, second,
                            figures)};
    const std::string opening = fmt::format("Decided after {}: {} is ", games, first);
    if (verdict == kLevel) {
        return highlighted(opening, "level",
                           fmt::format(" with {} to within {:g} points. {}", second,
                                       100 * *config.decision_margin, figures));
    }
    return highlighted(opening, verdict == kAhead ? "ahead of" : "behind",
                       fmt::format(" {}. {}", second, figures));
}

// The value has as many digits as the interval's width calls for.
std::string value_with_interval(double value, stats::Interval interval, double confidence) {
    const double width = std::max(interval.high - interval.low, 1e-9 * std::abs(value) + 1e-12);
    const int decimals = std::max(0, 1 - static_cast<int>(std::floor(std::log10(width))));
    return fmt::format("{} ({:g}% interval {} to {})", fixed(value, decimals), 100 * confidence,
                       fixed(interval.low, decimals), fixed(interval.high, decimals));
}

Conclusion balance_answer(const BalanceSummary& summary) {
    if (!summary.is_over()) return {"the search is not over"};
    const Balance& balance = *summary.balance;
    const stats::Crossing& crossing = *summary.crossing;
    const std::string& variable = balance.variable;
    const std::string target =
        balance.share ? fmt::format("a share of {:g}%", 100 * *balance.share) : "an even share";
    if (crossing.ends_within) {
        const std::string range =
            fmt::format("anywhere from {:g} to {:g}", balance.goal.low, balance.goal.high);
        return highlighted(
            fmt::format("at both ends the first player has {} to within {} points, so {} may be ",
                        target, significant(100 * *crossing.ends_within, 2), variable),
            range, "");
    }
    if (crossing.jump) {
        return highlighted(fmt::format("the first player jumps past {} at {} = ", target, variable),
                           fmt::format("{:g}", *crossing.value),
                           fmt::format(", from about {} to {}", percent(crossing.jump->from, 1),
                                       percent(crossing.jump->to, 1)));
    }
    if (crossing.value) {
        const std::string value =
            value_with_interval(*crossing.value, *crossing.interval, balance.goal.confidence);
        return highlighted(fmt::format("the first player has {} at {} = ", target, variable), value,
                           "");
    }
    if (crossing.interval) {
        const std::string range = fmt::format("between {} = {:g} and {:g}", variable,
                                              crossing.interval->low, crossing.interval->high);
        return highlighted(fmt::format("the first player may have {} ", target), range,
                           ", but the share is too flat there to say where at this --precision");
    }
    if (crossing.below) {
        const std::string values = fmt::format("{} = {:.0f} and {:.0f}", variable,
                                               crossing.below->value, crossing.above->value);
        return highlighted(fmt::format("the first player has {} between ", target), values,
                           fmt::format(", with shares of {} and {}", percent(crossing.below->share),
                                       percent(crossing.above->share)));
    }
    const auto [least, most] = std::ranges::minmax(summary.trials, {}, &stats::Trial::share);
    const std::string leader = summary.leader ? filled_in(*summary.leader, balance.sweep) + " leads"
                                              : "nobody clearly leads";
    return highlighted(
        fmt::format(
            "the first player does not cross {} for {} from {:g} to {:g}: it has {} to {}, and ",
            target, variable, balance.goal.low, balance.goal.high, percent(least.share),
            percent(most.share)),
        leader, "");
}

}  // namespace

Conclusion conclude_game(const ResultSummary& result) {
    const games::Summary& game = *result.game();
    if (result.result->awaits_solving()) return {"The exact answer is not solved yet."};
    if (game.games == 0U) return {kNonePlayed};
    if (game.unfinished_rate == 1) return {kNoneFinished};
    if (result.decision) return conclude_decision(result);
    if (result.standings.lead) return conclude_lead(result);
    if (game.players.size() > 1)
        return {"The players are identical, so they have the same chances."};
    const std::string name = name_of(result.standings.groups[0], *result.result);
    return {fmt::format("Playing alone, {} takes {}{} turns on average.", name,
                        game.unfinished_rate > 0 ? "at least " : "",
                        fixed(game.turns.mean, game.games ? 2 : 4))};
}

std::string conclude_seats(const ResultSummary& result) {
    if (result.standings.seat_effect == games::SeatEffect::kConfounded)
        return "With fixed seating, the effect of a seat cannot be told from that of its player.";
    if (result.standings.seat_effect == games::SeatEffect::kNotFound) {
        return result.result->is_exact() ? "The seats are even."
                                         : "The differences between the seats are within chance.";
    }
    const std::vector<games::PlayerSummary>& seats = result.game()->seats;
    const auto [worst, best] =
        std::ranges::minmax_element(seats, {}, &games::PlayerSummary::win_share);
    return fmt::format("The seats differ{}: seat {} has a share of {}, and seat {} of {}.",
                       result.result->is_exact() ? "" : " beyond chance", best - seats.begin() + 1,
                       percent(best->win_share), worst - seats.begin() + 1,
                       percent(worst->win_share));
}

// States the range of the sweep's main figure: the first player's win share, or the mean number of
// turns if all players are identical. An even share falls as players are added, so a sweep over
// table sizes reports the edge over an even share instead.
Conclusion conclude_game_sweep(std::span<const ResultSummary> series) {
    std::vector<const ResultSummary*> played;
    bool has_rivals = false;
    bool sizes_differ = false;
    for (const ResultSummary& each : series) {
        if (each.game()->unfinished_rate.value_or(1) < 1) played.push_back(&each);
        has_rivals = has_rivals || each.standings.groups.size() > 1;
        sizes_differ = sizes_differ || each.game()->seats.size() != series[0].game()->seats.size();
    }
    if (played.empty()) return series[0].conclusion;
    const auto figure = [&](const ResultSummary* each) {
        if (!has_rivals) return *each->game()->turns.mean;
        return *each->standings.groups[0].win_share -
               (sizes_differ ? *each->standings.even_share : 0);
    };
    const auto end = [&](const ResultSummary* each) {
        const double value = figure(each);
        const std::string text = !has_rivals    ? fixed(value, 1)
                                 : sizes_differ ? fmt::format("{:+.1f} points", 100 * value)
                                                : percent(value, 1);
        return fmt::format("{} at {}", text, cell_text(each->result->sweep));
    };
    const auto [least, most] = std::ranges::minmax(played, {}, figure);
    const bool is_pooled =
        least->standings.groups[0].players.size() + most->standings.groups[0].players.size() > 2;
    return {fmt::format("In {}, {}{} runs from {} to {}.",
                        series[0].result->is_exact() ? "the exact answers" : "these games",
                        !has_rivals    ? "the mean number of turns"
                        : sizes_differ ? "the first player's edge over an even share"
                                       : "the first player's win share",
                        has_rivals && is_pooled ? " (the mean of its copies)" : "", end(least),
                        end(most))};
}

Conclusion conclude_tournament(const Tournament& tournament) {
    if (!tournament.any_finished)
        return {tournament.with_unfinished != nullptr ? kNoneFinished : kNonePlayed};
    const auto& best = tournament.entrants[tournament.ranking[0]];
    const auto& next = tournament.entrants[tournament.ranking[1]];
    const Sweep& sweep = tournament.first_result->sweep;
    constexpr double kLeastShown = 0.05;
    if (best.rating - next.rating < kLeastShown) {
        return {fmt::format("{} and {} have the same rating.", filled_in(best.name, sweep),
                            filled_in(next.name, sweep))};
    }
    std::string overlap;
    if (const std::optional<bool> clear = tournament.winner_is_clear)
        overlap = *clear ? ", and their intervals do not overlap" : ", but their intervals overlap";
    return highlighted("", filled_in(best.name, sweep),
                       fmt::format(" is rated {:.1f} above {}{}.", best.rating - next.rating,
                                   filled_in(next.name, sweep), overlap),
                       Conclusion::Tone::kGood);
}

Conclusion conclude_balance(const BalanceSummary& summary) {
    const Sweep& cell = summary.balance->sweep;
    Conclusion answer = balance_answer(summary);
    const std::string opening = cell.empty() ? "Balance: " : "Balance at " + cell_text(cell) + ": ";
    answer.text = opening + answer.text + ".";
    answer.highlight_start += opening.size();
    return answer;
}

}  // namespace cardlab::results
