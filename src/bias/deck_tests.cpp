// The tests of how often each whole order of the deck comes.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "bias/observed.hpp"
#include "bias/repeats.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

Evidence orders_test(const Observed& seen) {
    const Design& design = seen.design;
    const OrderCounts& counts = seen.counts;
    if (design.cards() > kMostCardsForOrders) return skip("only for up to 8 cards");
    const auto orders = static_cast<double>(counts.orders.size());
    const double expected = static_cast<double>(counts.rows) / orders;
    double sum = 0;
    for (const std::uint64_t count : counts.orders) {
        sum += std::pow(static_cast<double>(count) - expected, 2) / expected;
    }
    return skewed_chi_square(sum, orders - 1, (orders - 1) * (orders - 2), design.with_identities(),
                             counts.rows, 5 * counts.orders.size());
}

std::string explain_orders(const Observed& seen, const Evidence& /*evidence*/) {
    const std::vector<std::uint64_t>& orders = seen.counts.orders;
    return fmt::format("the {} orders come from {} to {} times each", orders.size(),
                       grouped(std::ranges::min(orders)), grouped(std::ranges::max(orders)));
}

Evidence repeats_test(const Observed& seen) {
    const Repeats& repeats = seen.tally.repeats;
    if (seen.counts.rows < 2) return skip("needs 2 shuffles");
    if (!can_test_repeats(seen.design,
                          std::min(seen.counts.rows + seen.tally.invalid, kMostRepeatsCompared))) {
        return skip("the shuffles are over 1% of the possible decks");
    }
    if (repeats.decks < 2) return skip("not counted in this part of the run");

    const double compared = pairs_among(repeats.decks);
    // Two decks match if they are equal by chance, or if their hashes collide.
    const double expected =
        compared * (std::exp(-log_possible_decks(seen.design)) + kChanceOfEqualHashes);
    const auto pairs = static_cast<double>(repeats.pairs);
    return {.statistic = pairs,
            .log_p = stats::log_poisson_upper(repeats.pairs, std::log(expected)),
            .mean = pairs,
            .expected = expected};
}

std::string explain_repeats(const Observed& /*seen*/, const Evidence& evidence) {
    return fmt::format("{:.0f} pairs of decks are equal (fair: {:.2g})", evidence.mean.value_or(0),
                       evidence.expected.value_or(0));
}

}  // namespace

std::vector<Test> deck_tests() {
    return {
        {"orders", "Anything, on up to 8 cards", Test::kWholeDecks,
         Test::kOrders | Test::kIdentities, orders_test, explain_orders},
        {"repeats", "Too few seeds", Test::kWholeDecks, Test::kRepeats, repeats_test,
         explain_repeats},
    };
}

}  // namespace cardlab::bias
