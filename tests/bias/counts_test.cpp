#include <numeric>

#include "bias/nulls.hpp"
#include "bias/order_counter.hpp"
#include "shuffle/fair_draw.hpp"
#include "support/checks.hpp"
#include "support/runs.hpp"

namespace cardlab::bias {
namespace {

using namespace support;

Design design_for(unsigned cards) {
    const Deck deck = Deck::numbered(cards, 1);
    return {deck.labels(), deck.copies(), cards, false,
            TestSet::parse("all", RowSource::kShuffleCommand)};
}

void count_plainly(const std::vector<Card>& order, OrderCounts& counts) {
    const std::size_t n = order.size();
    std::vector<bool> visited(n);
    std::size_t inversions = 0;
    for (std::size_t place = 0; place < n; ++place) {
        const Card card = order[place];
        ++counts.positions[place * n + card];
        ++counts.successors[card * n + order[(place + 1) % n]];
        bool next_is_below = false;
        for (std::size_t later = place + 1; later < n; ++later) {
            ++(card < order[later] ? counts.before[card * n + order[later]] : inversions);
            next_is_below = next_is_below || order[later] == card + 1;
        }
        counts.rising += !next_is_below;
        counts.descents += place > 0 && card < order[place - 1];
        counts.fixed_points += card == place;
        counts.cycles += !visited[place];
        for (std::size_t at = place; !visited[at]; at = order[at]) visited[at] = true;
    }
    counts.odd += inversions % 2;
    ++counts.rows;
}

TEST_CASE("the fast counts equal plain ones, across flushes and vector widths") {
    Rng rng(15, 0, Stream::kDeck);
    for (const unsigned cards : {2U, 9U, 64U, 65U, 129U, 256U, 257U}) {
        const Design design = design_for(cards);
        OrderCounter counter(design);
        OrderCounts plain(design);
        std::vector<Card> order(cards);
        std::iota(order.begin(), order.end(), Card{0});
        for (unsigned row = 0; row < (cards < 100 ? 600 : 20); ++row) {
            if (cards >= 100 || row > 300) {
                shuffle::shuffle_fairly(order, rng);  // first fills single cells to the brim
            }
            counter.add(order);
            count_plainly(order, plain);
        }
        OrderCounts fast = counter.take();
        plain.orders = fast.orders;
        OrderCounts::fields(
            [&](const char* name, const auto& ours, const auto& theirs) {
                CHECK_MESSAGE((ours == theirs), name, " ", cards);
            },
            fast, plain);
    }
}

TEST_CASE("the exact nulls are those of all 720 orders of six cards") {
    std::array<std::vector<double>, 4> counted;
    counted.fill(std::vector<double>(16));
    std::vector<Card> order = {0, 1, 2, 3, 4, 5};
    do {
        OrderCounts counts(design_for(6));
        count_plainly(order, counts);
        ++counted[0][counts.descents];
        ++counted[1]
                 [15 - std::accumulate(counts.before.begin(), counts.before.end(), std::size_t{0})];
        ++counted[2][counts.fixed_points];
        ++counted[3][counts.cycles];
    } while (std::ranges::next_permutation(order).found);
    const std::array<std::vector<double>, 4> nulls = {
        descent_distribution(6), inversion_distribution(6), fixed_point_distribution(6),
        cycle_distribution(6)};
    for (std::size_t test = 0; test < nulls.size(); ++test) {
        for (std::size_t value = 0; value < nulls[test].size(); ++value) {
            CHECK(720 * std::exp(nulls[test][value]) == doctest::Approx(counted[test][value]));
        }
    }
}

TEST_CASE("Bayer and Diaconis's distances for 52 cards") {
    CHECK(riffle_total_variation(52, 1) == close_to(1));
    CHECK(riffle_total_variation(52, 7) == close_to(0.334061, 1e-5));
    CHECK(riffle_total_variation(52, 10) == close_to(0.0429455, 1e-5));
    CHECK(riffle_total_variation(2, 1) == close_to(0.25));
}

TEST_CASE("each flaw is seen by the test made for it") {
    const std::vector<std::pair<std::string, std::string>> flaws = {
        {"naive", "position"},
        {"sattolo", "worst-cell"},
        {"naive", "smooth"},
        {"cut", "successor"},
        {"cut", "gap"},
        {"coin-sort", "mean-position"},
        {"probe:passes=1", "pair-order"},
        {"riffle", "rising"},
        {"riffle deck=uno108", "rising"},
        {"overhand", "descents"},
        {"overhand", "inversions"},
        {"sattolo", "fixed-points"},
        {"sattolo", "cycles"},
        {"swaps:count=500", "parity"},
        {"naive cards=4", "orders"},
        {"seeded:bits=20", "repeats"}};
    for (const auto& flaw : flaws) {
        INFO(flaw.first, " ", flaw.second);
        const Summary summary = shuffle_summary(
            fmt::format("algorithm={} tests={} shuffles=1e4", flaw.first, flaw.second));
        CHECK(summary.verdict == Verdict::kBiased);
        CHECK(!summary.tests[0].finding.value().empty());
    }
    CHECK(shuffle_summary("algorithm=stride shuffles=1000").verdict == Verdict::kBroken);
    CHECK(shuffle_summary("shuffles=99").verdict == Verdict::kInconclusive);
    CHECK(shuffle_summary("shuffles=1000 tests=orders").verdict == Verdict::kInconclusive);
}

TEST_CASE("only the chosen tests are counted for") {
    Design design = design_for(98);
    design.tests = TestSet::parse("rising", RowSource::kShuffleCommand);
    CHECK(tally_bytes(design) == sizeof(Tally));
    design.tests = TestSet::parse("serial-position,serial-successor", RowSource::kShuffleCommand);
    const OrderCounts serial = Tally(design).serial;
    CHECK(tally_bytes(design) ==
          sizeof(Tally) + 8 * (serial.positions.size() + serial.successors.size()));
    CHECK(serial.positions.size() == 98 * 98);
}

}  // namespace
}  // namespace cardlab::bias
