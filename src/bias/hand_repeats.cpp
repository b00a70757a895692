#include "bias/hand_repeats.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "bias/observed.hpp"
#include "bias/parts.hpp"
#include "bias/repeats.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// With copies, the chance of equal deals costs the deck's size times the deal's.
constexpr unsigned kMostPlacesWithCopies = 256;

// The chance that the first `places` cards of two fair shuffles have the same labels. The squared
// numbers of ways to get each deal are summed as a product of polynomials, one for each label.
double chance_of_same_labels(const Design& design, unsigned places, bool in_order) {
    std::vector<long double> squares(places + 1);  // by the number of cards dealt
    squares[0] = 1;
    for (const unsigned copies : design.copies) {
        for (unsigned dealt = places; dealt > 0; --dealt) {
            long double weight = 1;
            for (unsigned held = 1; held <= std::min(copies, dealt); ++held) {
                const long double choices = copies - held + 1;
                // A deal in order has these copies at any `held` of its places.
                weight *= choices * choices / held * (in_order ? dealt - held + 1 : 1.0L / held);
                squares[dealt] += squares[dealt - held] * weight;
            }
        }
    }
    long double deals = 1;
    for (unsigned dealt = 0; dealt < places; ++dealt)
        deals *= (design.cards() - dealt) / (in_order ? 1.0L : dealt + 1.0L);
    return static_cast<double>(squares[places] / deals / deals);
}

// Whether one deal comes twice hardly changes the chance that another does, and if anything lowers
// it. So the number of such deals has a lighter tail than a Poisson count with its mean.
Part repeated_part(const Observed& seen, const EqualDeals& equal, double chance) {
    const double log_fair =
        seen.design.distinct()
            ? stats::log_binomial_upper(2, equal.compared, chance) - std::log(chance)
            : stats::log_choose(static_cast<double>(equal.compared), 2) + std::log(chance);
    const auto repeated = static_cast<double>(equal.repeated);
    return {
        {.statistic = repeated,
         .log_p = stats::log_poisson_upper(equal.repeated, log_fair),
         .mean = repeated,
         .expected = std::exp(log_fair)},
        fmt::format("{} more than once (fair: {:.2g})",
                    counted(equal.repeated, "deal") + (equal.repeated == 1 ? " comes" : " come"),
                    std::exp(log_fair))};
}

// The p-value is a union bound, over every set of `equal.most` rows.
Part commonest_part(const Observed& seen, const EqualDeals& equal, double chance) {
    const auto rows = static_cast<double>(equal.compared);
    const auto times = static_cast<double>(equal.most);
    // With copies some deals are likelier than others, but none has a chance above the square root.
    const double power = seen.design.distinct() || times == 1 ? times - 1 : times / 2;
    const double log_bound = stats::log_choose(rows, times) + power * std::log(chance);
    const auto pairs = static_cast<double>(equal.pairs);
    const double fair_pairs = pairs_among(equal.compared) * chance;
    return {{.statistic = times,
             .log_p = std::min(0.0, log_bound),
             .mean = pairs,
             .expected = fair_pairs},
            fmt::format("one deal comes {}, and {} of deals are equal (fair: {:.2g})",
                        counted(equal.most, "time"), counted(equal.pairs, "pair"), fair_pairs)};
}

std::vector<Part> hand_repeat_parts(const Observed& seen) {
    const std::optional<EqualDeals>& equal = seen.tally.equal_deals;
    if (!equal || equal->compared < 2) return {{skip("needs 2 shuffles"), ""}};
    const double chance = chance_of_equal_deals(seen.design);
    if (static_cast<double>(equal->compared) * chance > 1)
        return {{skip("too few possible deals"), ""}};
    return {repeated_part(seen, *equal, chance), commonest_part(seen, *equal, chance)};
}

std::optional<std::string> obstacle_to_equal_deals(const Design& design) {
    if (design.distinct()) {
        if (!design.partial()) return "repeats tests whole decks";
    } else if (design.hand_size() > kMostPlacesWithCopies) {
        return fmt::format("with copies, only for up to {} cards", kMostPlacesWithCopies);
    }
    return std::nullopt;
}

}  // namespace

double chance_of_equal_deals(const Design& design) {
    const unsigned size = design.hand_size();
    if (design.distinct()) {
        double log_deals = design.deals_in_order() ? stats::log_factorial(size) : 0;
        for (unsigned dealt = 0; dealt < design.places; dealt += size)
            log_deals += stats::log_choose(design.cards() - dealt, size);
        return std::exp(-log_deals) + kChanceOfEqualHashes;
    }
    // Equal deals have the same labels in their first hand, in their first two, four, and so on.
    double chance = 1;
    const unsigned most = std::min(design.places, kMostPlacesWithCopies);
    for (unsigned dealt = size; dealt <= most; dealt *= 2)
        chance = std::min(chance, chance_of_same_labels(design, dealt, design.deals_in_order()));
    return chance + kChanceOfEqualHashes;
}

Test hand_repeats_test() {
    return {"hand-repeats",
            "Too few seeds, in rows of any order (hands only)",
            Test::kHands,
            Test::kEqualDeals,
            evaluate_parts<hand_repeat_parts>,
            explain_parts<hand_repeat_parts>,
            Test::kNever,
            obstacle_to_equal_deals};
}

}  // namespace cardlab::bias
