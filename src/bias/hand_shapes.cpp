#include "bias/hand_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "bias/findings.hpp"
#include "bias/observed.hpp"
#include "bias/parts.hpp"
#include "bias/patterns.hpp"
#include "cards/label.hpp"

namespace cardlab::bias {
namespace {

// The pattern as players name it.
std::string pattern_name(std::vector<unsigned> sizes, Grouping grouping, bool is_poker) {
    const bool is_two_cards = sizes == std::vector{2U} || sizes == std::vector{1U, 1U};
    if (grouping == Grouping::kBySuit) {
        if (!is_poker) return fmt::format("colors {}", fmt::join(sizes, "-"));
        if (is_two_cards) return sizes[0] == 2 ? "suited hands" : "offsuit hands";
        if (sizes == std::vector{5U}) return "flushes";
        // Bridge players write a void as 0.
        if (sizes.size() < 4) sizes.resize(4);
        return fmt::format("suits {}", fmt::join(sizes, "-"));
    }
    if (is_poker && is_two_cards && sizes[0] == 2) return "pocket pairs";
    static const std::map<std::vector<unsigned>, std::string> kByMatchedCards = {
        {{}, "no pair"},          {{2}, "one pair"},       {{2, 2}, "two pairs"},
        {{3}, "three of a kind"}, {{3, 2}, "full houses"}, {{4}, "four of a kind"}};
    const auto named = kByMatchedCards.find({sizes.begin(), std::ranges::find(sizes, 1U)});
    return named != kByMatchedCards.end() ? named->second
                                          : fmt::format("ranks {}", fmt::join(sizes, "-"));
}

std::string share_text(double share) {
    if (share == 0 || share >= 0.01) return fmt::format("{:.1f}%", 100 * share);
    return fmt::format("{:.2g}%", 100 * share);
}

// The patterns that a log's hands have by rank, or by suit.
class ShapeTable {
public:
    ShapeTable(const Observed& seen, Grouping grouping, const std::vector<std::uint64_t>& counts)
        : seen_(seen),
          grouping_(grouping),
          patterns_(Patterns(seen.design, grouping).all()),
          by_seat_(matrix_of(counts, std::ssize(patterns_))),
          chances_(1, patterns_.size()) {
        for (Eigen::Index at = 0; const Pattern& pattern : patterns_)
            chances_(at++) = pattern.chance;
    }

    bool can_vary() const { return patterns_.size() > 1; }

    // Pairs of cards of one group are too many in clumped hands, and too few in flat ones.
    Part clumping_part() const {
        stats::Outcomes fair;
        std::uint64_t sum = 0;
        for (Eigen::Index at = 0; const Pattern& pattern : patterns_) {
            std::uint64_t pairs = 0;
            for (const unsigned size : pattern.sizes) pairs += size * (size - 1) / 2;
            fair.push_back({pairs, std::log(pattern.chance)});
            sum += pairs * static_cast<std::uint64_t>(by_seat_.col(at++).sum());
        }
        return {hand_sum_evidence(fair, seen_.design, seen_.counts.rows, sum),
                describe_all_hands()};
    }

    // Each hand of a row is tested alone, since its count is then exactly binomial.
    Part worst_pattern_part() const {
        const Matrix distances = distances_from_fair(by_seat_, seen_.rows);
        unsigned seat = 0;
        unsigned pattern = 0;
        distances.maxCoeff(&seat, &pattern);
        const double count = by_seat_(seat, pattern);
        const Evidence evidence = binomial_evidence(count, seen_.counts.rows, chances_(pattern));
        const std::string in_one_hand =
            by_seat_.rows() == 1 ? ""
                                 : fmt::format("in hand {}, {}; in all hands, ", seat + 1,
                                               describe(pattern, count / seen_.rows));
        return {with_bonferroni(evidence, 2 * static_cast<double>(by_seat_.size())),
                in_one_hand + describe_all_hands()};
    }

private:
    // For counts that each row of the matrix made among `hands` hands.
    Matrix distances_from_fair(const Matrix& counts, double hands) const {
        Matrix distances = deviances({counts, hands * chances_.replicate(counts.rows(), 1)});
        // With only two patterns the counts are complementary, so only the rarer one is reported.
        // Players know that one by name.
        if (patterns_.size() == 2) distances.col(chances_(0) > chances_(1) ? 0 : 1) = -1;
        return distances;
    }

    std::string describe(unsigned pattern, double share) const {
        const bool is_poker = ranks_and_suits(seen_.design.labels)->are_poker_cards;
        return fmt::format("{}: {}, fair {}",
                           pattern_name(patterns_[pattern].sizes, grouping_, is_poker),
                           share_text(share), share_text(chances_(pattern)));
    }

    // Lists the furthest pattern, and up to two more that are three standard deviations off.
    std::string describe_all_hands() const {
        const Matrix totals = by_seat_.colwise().sum();
        const double hands = totals.sum();
        const Matrix distances = distances_from_fair(totals, hands);
        const auto most = static_cast<int>(std::clamp<Eigen::Index>((distances > 9).count(), 1, 3));
        return describe_largest(distances, most, [&](unsigned /*row*/, unsigned pattern) {
            return describe(pattern, totals(pattern) / hands);
        });
    }

    const Observed& seen_;
    Grouping grouping_;
    std::vector<Pattern> patterns_;
    Matrix by_seat_;  // [hand of a row][pattern]
    Matrix chances_;  // one row
};

std::vector<Part> hand_shape_parts(const Observed& seen) {
    const std::optional<HandShapes>& shapes = seen.tally.hand_shapes;
    if (!shapes) return {{skip(kDeckWasUnknown), ""}};
    std::vector<Part> parts = {{skip("every hand has the same shape"), ""}};
    for (const ShapeTable& table : {ShapeTable(seen, Grouping::kByRank, shapes->by_rank),
                                    ShapeTable(seen, Grouping::kBySuit, shapes->by_suit)}) {
        if (!table.can_vary()) continue;
        parts.push_back(table.clumping_part());
        parts.push_back(table.worst_pattern_part());
    }
    return parts;
}

std::optional<std::string> obstacle_to_shapes(const Design& design) {
    if (!ranks_and_suits(design.labels)) return "no ranks and suits";
    if (design.hand_size() < 2) return "needs hands of 2 cards";
    if (design.hand_size() > kLargestPatternedHand || design.big())
        return fmt::format("only for up to {} of 1,024 cards", kLargestPatternedHand);
    return std::nullopt;
}

}  // namespace

Test hand_shapes_test() {
    return {"hand-shapes",
            "Too many or too few pairs, flushes or flat suits (hands only)",
            Test::kHands,
            Test::kHandShapes,
            evaluate_parts<hand_shape_parts>,
            explain_parts<hand_shape_parts>,
            Test::kNever,
            obstacle_to_shapes};
}

}  // namespace cardlab::bias
