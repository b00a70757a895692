// Bisection needs only the side of each value, which far from the answer a thousand games show.
// A pair of values close around the answer then gives the slope, most games go to the best guess
// between them, and Fieller's theorem gives the interval.
#include "stats/crossing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "stats/distributions.hpp"

namespace cardlab::stats {
namespace {

constexpr std::uint64_t kFirstGames = 1000;
constexpr double kSignificantZ = 3.5;
constexpr int kMostBisections = 60;
constexpr int kMostAims = 6;
// The next five constants are in standard errors of a share that is known to the precision asked
// for.
constexpr double kPairOffset = 14;
constexpr double kPilotError = 2.5;
constexpr double kCenterError = 0.87;  // leaves room for the slope's error
constexpr double kDoubtfulMiss = 1.3;  // a center this far off the target calls for confirmation
constexpr double kMostExplainedMiss = 3 * kCenterError;  // of a line's answer, on a smooth curve
// The share jumps if it moves by kLeastJump while the value changes by this fraction.
constexpr double kWidthOfJump = 1e-4;
constexpr double kLeastJump = 0.002;

// The number with the fewest digits from `low` to `high`.
double shortest_number_in(double low, double high) {
    if (low <= 0 && high >= 0) return 0;
    for (int digits = 1; digits < 17; ++digits) {
        const double rounded = *read_real(fmt::format("{:.{}g}", (low + high) / 2, digits));
        if (rounded >= low && rounded <= high) return rounded;
    }
    return low;
}

class CrossingSearch {
public:
    CrossingSearch(const CrossingGoal& goal, std::span<const Trial> trials)
        : goal_(goal),
          trials_(trials),
          z_(two_sided_z(goal.confidence)),
          unit_(goal.precision / z_) {}

    Crossing run() {
        if (!bracket() || !bisect()) return found_;
        if (goal_.whole) {
            measure_neighbors();
        } else if (!report_jump()) {
            interpolate();
        }
        return found_;
    }

private:
    // A range that spans a factor of four or more is searched on a log scale.
    bool is_logarithmic() const { return goal_.low > 0 && goal_.high >= 4 * goal_.low; }
    double x_of(double value) const { return is_logarithmic() ? std::log(value) : value; }
    double x_of(const Trial* trial) const { return x_of(trial->value); }
    double value_at(double x) const { return is_logarithmic() ? std::exp(x) : x; }

    // The value at x, rounded to the fewest digits that distinguish it from the value at x +
    // resolution.
    double short_value_at(double x, double resolution) const {
        const double value = value_at(x);
        const double step = std::pow(10, std::floor(std::log10(value_at(x + resolution) - value)));
        if (!(step > 0)) return value;
        return read_real(fmt::format("{:.14g}", std::round(value / step) * step)).value_or(value) +
               0.0;
    }

    std::uint64_t games_for(double error_in_units) const {
        const double target = trials_[0].target;
        const double games = target * (1 - target) / std::pow(error_in_units * unit_, 2);
        const double thousands = std::ceil(std::min(games, 1e15) / kFirstGames);
        return std::min(static_cast<std::uint64_t>(thousands) * kFirstGames, goal_.most_games);
    }

    static bool is_significant(const Trial* trial) {
        return std::abs(trial->excess()) > kSignificantZ * trial->standard_error + 1e-9;
    }

    const Trial* tried(double value) const {
        const auto found = std::ranges::find(trials_, value, &Trial::value);
        return found == trials_.end() ? nullptr : &*found;
    }

    // with_games and until_significant request more games and return null if the trial needs them.
    const Trial* with_games(double value, std::uint64_t games) {
        const Trial* const trial = tried(value);
        if (trial != nullptr && trial->games >= games) return trial;
        found_.wanted.push_back({value, games});
        return nullptr;
    }

    const Trial* until_significant(double value, std::uint64_t most_games) {
        const Trial* const trial = tried(value);
        if (trial != nullptr && is_significant(trial)) return trial;
        return with_games(value,
                          std::min(trial != nullptr ? 4 * trial->games : kFirstGames, most_games));
    }

    // The bracket's midpoint, strictly between its ends unless no value is.
    double middle() const {
        const double x = (x_of(low_) + x_of(high_)) / 2;
        if (!goal_.whole) return short_value_at(x, (x_of(high_) - x) / 5);
        return std::min(std::max(std::round(value_at(x)), low_->value + 1), high_->value - 1);
    }

    bool is_inside(double value) const { return value > low_->value && value < high_->value; }

    bool bracket() {
        low_ = until_significant(goal_.low, games_for(1));
        high_ = until_significant(goal_.high, games_for(1));
        if (low_ == nullptr || high_ == nullptr) return false;
        // An end whose share is not significantly off the target may be the answer.
        rise_ = std::copysign(1.0, is_significant(high_) ? high_->excess() : -low_->excess());
        if (is_significant(low_) != is_significant(high_)) return true;
        if (low_->excess() * high_->excess() < 0 && is_significant(low_)) return true;
        if (!is_significant(low_)) {
            const auto reach = [&](const Trial* end) {
                return std::abs(end->excess()) + z_ * end->standard_error;
            };
            found_.ends_within = std::max(reach(low_), reach(high_));
            found_.interval = {goal_.low, goal_.high};
            return false;
        }
        if (!is_inside(middle())) return false;

        // The share may cross and come back.
        high_ = until_significant(middle(), games_for(kPilotError));
        rise_ = -rise_;
        return high_ != nullptr && is_significant(high_) && rise_ * high_->excess() > 0;
    }

    // Whether bisection can narrow the bracket no further after `steps` steps.
    bool is_exhausted(int steps) const {
        const bool is_narrow = high_->value - low_->value <= kWidthOfJump * std::abs(high_->value);
        return steps == kMostBisections || !is_inside(middle()) || (is_narrow && !goal_.whole);
    }

    // Returns whether the bracket has closed on a jump, and then makes that the answer.
    bool report_jump() {
        const double width = high_->value - low_->value;
        const bool is_closed = is_exhausted(0) || width < 1e-12 * (goal_.high - goal_.low);
        if (!is_closed || !is_significant(low_) || !is_significant(high_) ||
            std::abs(high_->share - low_->share) < kLeastJump)
            return false;
        found_ = {.value = shortest_number_in(low_->value, high_->value),
                  .interval = Interval{low_->value, high_->value},
                  .jump = Jump{low_->share, high_->share}};
        return true;
    }

    bool bisect() {
        for (int step = 0; !is_exhausted(step); ++step) {
            if (!goal_.whole &&
                rise_ * (high_->excess() - low_->excess()) < 3 * kPairOffset * unit_)
                break;
            const Trial* const trial =
                until_significant(middle(), games_for(goal_.whole ? 1 : kPilotError));
            if (trial == nullptr) return false;
            if (!goal_.whole && !is_significant(trial)) {
                near_ = trial;
                break;
            }
            (rise_ * trial->excess() < 0 ? low_ : high_) = trial;
        }
        return true;
    }

    void measure_neighbors() {
        const Trial* const below = with_games(low_->value, games_for(1));
        const Trial* const above = with_games(high_->value, games_for(1));
        if (below == nullptr || above == nullptr) return;
        found_.below = *below;
        found_.above = *above;
    }

    // The slope across the bracket may be far from that at the answer, so the pair is aimed
    // again if it is too wide, too narrow or to one side.
    void interpolate() {
        const double margin = (x_of(high_) - x_of(low_)) / 50;
        const double least = x_of(low_) + margin;
        const double most = x_of(high_) - margin;
        // Caps the pair's offset, since even a flat curve may bend over a wider range.
        const double widest_offset = is_logarithmic() ? 0.6 : (goal_.high - goal_.low) / 4;
        const Trial* a = low_;
        const Trial* b = high_;
        for (int aim = 0; aim < kMostAims && least < most; ++aim) {
            const double gap =
                std::max(rise_ * (b->excess() - a->excess()), kPairOffset * unit_ / 2);
            const double x_per_share = (x_of(b) - x_of(a)) / gap;
            const Trial* const from = aim == 0 && near_ != nullptr ? near_ : a;
            const double center =
                std::clamp(x_of(from) - rise_ * from->excess() * x_per_share, least, most);
            const double offset = std::min(kPairOffset * unit_ * x_per_share, widest_offset);
            const auto pilot = [&](double x) {
                return with_games(
                    short_value_at(std::clamp(x, least, most), std::min(offset / 10, margin)),
                    games_for(kPilotError));
            };
            a = pilot(center - offset);
            b = pilot(center + offset);
            if (a == nullptr || b == nullptr) return;
            const double under = -rise_ * a->excess();
            const double over = rise_ * b->excess();
            const bool surrounds = (3 * under > over || center - offset <= least) &&
                                   (3 * over > under || center + offset >= most);
            const double size = (under + over) / (2 * kPairOffset * unit_);
            if (a == b || (surrounds && size < 1.5 && (size > 0.6 || offset == widest_offset)))
                break;
        }
        const double gap = b->excess() - a->excess();
        if (!is_pair_played(a, b)) return;
        const double span = x_of(b) - x_of(a);
        const double part = rise_ * gap > 0 ? -a->excess() / gap : 0.5;
        const double x = std::clamp(x_of(a) + part * span, x_of(low_), x_of(high_));
        const double value = span > 0 ? short_value_at(x, span / 50) : a->value;
        const Trial* const center =
            with_games(std::clamp(value, low_->value, high_->value), games_for(kCenterError));
        if (center == nullptr) return;
        solve_line(center, a, b);
        if (goal_.may_jump && found_.value && std::abs(center->excess()) > kDoubtfulMiss * unit_)
            confirm(a, b);
    }

    bool misses(const Trial* trial) const {
        return is_significant(trial) && std::abs(trial->excess()) > kMostExplainedMiss * unit_;
    }

    // Plays a value until it surely misses the target, or else well enough to know that it does
    // not.
    const Trial* until_judged(double value) {
        const Trial* const trial = tried(value);
        const double margin =
            trial != nullptr ? std::abs(trial->excess()) - kMostExplainedMiss * unit_ : 0;
        if (trial != nullptr && margin > kSignificantZ * trial->standard_error) return trial;
        return with_games(value, std::min(trial != nullptr ? 4 * trial->games : kFirstGames,
                                          games_for(kCenterError / 2)));
    }

    // A line through a jump names a value that misses the target. So the line's answer is played,
    // and if it misses, bisection goes on until it meets the target or closes on the jump.
    void confirm(const Trial* a, const Trial* b) {
        const double answer = short_value_at(
            x_of(*found_.value), (x_of(found_.interval->high) - x_of(found_.interval->low)) / 10);
        for (int step = 0; !is_exhausted(step); ++step) {
            const Trial* const trial =
                until_judged(step == 0 && is_inside(answer) ? answer : middle());
            if (trial == nullptr) {
                found_ = {.wanted = found_.wanted};
                return;
            }
            if (!misses(trial)) {
                if (step > 0) solve_line(trial, a, b);
                return;
            }
            (rise_ * trial->excess() < 0 ? low_ : high_) = trial;
        }
        if (!report_jump())
            found_ = {.value = shortest_number_in(low_->value, high_->value),
                      .interval = Interval{low_->value, high_->value}};
    }

    // Asks for more games if the two trials differ by under six standard errors, as happens where
    // the range keeps them close. Returns false while those games are missing.
    bool is_pair_played(const Trial* a, const Trial* b) {
        const double error = std::hypot(a->standard_error, b->standard_error);
        if (std::abs(b->excess() - a->excess()) >= 6 * error) return true;
        const std::uint64_t games =
            std::min(4 * std::min(a->games, b->games), games_for(kCenterError));
        const Trial* const first = with_games(a->value, games);
        return with_games(b->value, games) != nullptr && first != nullptr;
    }

    // The line goes through the center with the pair's slope. A line through the pair itself would
    // miss wherever the curve bends. The interval is where the line is within z standard errors of
    // the target.
    void solve_line(const Trial* center, const Trial* a, const Trial* b) {
        const auto value_of = [&](double spans) {
            return std::clamp(value_at(x_of(center) + spans * (x_of(b) - x_of(a))), low_->value,
                              high_->value);
        };
        const double gap = b->excess() - a->excess();
        const double excess = center->excess();
        const double square =
            gap * gap - std::pow(z_ * std::hypot(a->standard_error, b->standard_error), 2);
        found_.interval = {low_->value, high_->value};
        if (square <= 0 || rise_ * gap <= 0) return;
        found_.value = value_of(-excess / gap);
        const double middle = -excess * gap / square;
        const double reach = std::sqrt(std::max(
            0.0, middle * middle +
                     (std::pow(z_ * center->standard_error, 2) - excess * excess) / square));
        found_.interval = {value_of(middle - reach), value_of(middle + reach)};
    }

    const CrossingGoal& goal_;
    std::span<const Trial> trials_;
    double z_;
    double unit_;
    double rise_ = 1;  // -1 if the share falls
    const Trial* low_ = nullptr;
    const Trial* high_ = nullptr;
    // Inside the bracket, and too close to the answer to tell its side.
    const Trial* near_ = nullptr;
    Crossing found_;
};

}  // namespace

Crossing find_crossing(const CrossingGoal& goal, std::span<const Trial> trials) {
    return CrossingSearch(goal, trials).run();
}

}  // namespace cardlab::stats
