#include "bias/tally.hpp"

#include <array>

#include "bias/bins.hpp"
#include "bias/deal_counter.hpp"

namespace cardlab::bias {
namespace {

struct Sizes {
    std::size_t positions, successors, before, orders;

    std::size_t total() const { return positions + successors + before + orders; }
};

Sizes sizes_of(const Design& design) {
    const Needs needs(design);
    const std::size_t cards = design.cards();
    std::size_t orders = needs.orders ? 1 : 0;
    for (std::size_t factor = 2; factor <= cards && needs.orders; ++factor) orders *= factor;
    const std::size_t cells = design.big()
                                  ? std::size_t{place_bins(design).count} * label_bins(design).count
                                  : design.places * cards;
    return {needs.positions ? cells : 0, needs.successors ? cards * cards : 0,
            needs.before ? cards * cards : 0, orders};
}

}  // namespace

Needs::Needs(const Design& design) {
    unsigned needs = 0;
    for (const Test* test : design.tests) {
        if (design.rules_out(*test)) continue;
        // Rows and steps are counted apart, but the steps come from rows with identities.
        const bool is_counted_here = (test->scope == Test::kSteps) == design.of_steps;
        needs |= is_counted_here ? test->needs : test->needs & Test::kIdentities;
    }
    const auto wanted = [&](Test::Need need) { return (needs & need) != 0; };
    positions = wanted(Test::kPositions);
    successors = wanted(Test::kSuccessors);
    // With copies there are no rising sequences, and the test reads the order of pairs instead.
    rising = wanted(Test::kRising) && design.distinct();
    // Inversions are read from the table of pairs, if the deck is small enough to have one.
    inversions = wanted(Test::kInversions) && design.big();
    before = wanted(Test::kBefore) || (wanted(Test::kRising) && !rising) ||
             (wanted(Test::kInversions) && !inversions);
    dealt = positions && design.big() && design.partial();
    descents = wanted(Test::kDescents);
    fixed_points = wanted(Test::kFixedPoints);
    cycles = wanted(Test::kCycles);
    orders = wanted(Test::kOrders) && design.cards() <= kMostCardsForOrders;
    repeats = wanted(Test::kRepeats);
    neighbors = wanted(Test::kNeighbors);
    overlap = wanted(Test::kOverlap);
    hand_pairs = wanted(Test::kHandPairs);
    hand_shapes = wanted(Test::kHandShapes);
    equal_deals = wanted(Test::kEqualDeals);
    card_steps = wanted(Test::kCardSteps);
    identities = wanted(Test::kIdentities) && !design.distinct();
}

OrderCounts::OrderCounts(const Design& design) {
    const Sizes sizes = sizes_of(design);
    positions.resize(sizes.positions);
    successors.resize(sizes.successors);
    before.resize(sizes.before);
    orders.resize(sizes.orders);
    const Needs needs(design);
    if (needs.neighbors) neighbors = 0;
    if (needs.inversions) inversions = 0;
    if (needs.dealt) dealt.emplace(design.cards());
}

Tally::Tally(const Design& design) : valid(design), serial(design.serial()) {
    DealCounter(design, 0).write_to(*this, design);
}

std::uint64_t tally_bytes(const Design& design) {
    const std::size_t counts = sizes_of(design).total() + sizes_of(design.serial()).total();
    return sizeof(Tally) + sizeof(std::uint64_t) * counts;
}

}  // namespace cardlab::bias
