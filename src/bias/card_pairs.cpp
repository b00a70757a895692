#include "bias/card_pairs.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "bias/findings.hpp"
#include "bias/hand_pairs.hpp"
#include "bias/observed.hpp"
#include "bias/parts.hpp"
#include "stats/distributions.hpp"

namespace cardlab::bias {
namespace {

// The hands that hold each pair of cards. The matrices are symmetric.
struct PairTable {
    double hands;
    double fair;  // the same for every pair
    Matrix observed;
    Matrix explained;  // expected, given how often each single card was dealt
};

// Hájek's approximation to the chance that a hand holds both cards, from the chance of each.
Matrix chances_of_both(const Column& chances) {
    const Eigen::VectorXd held = chances;
    const Eigen::VectorXd variances = chances * (1 - chances);
    const double total = std::max(variances.sum(), 1e-9);
    return (held * held.transpose() - variances * variances.transpose() / total).array().max(1e-12);
}

PairTable pair_table(const Observed& seen) {
    const double size = seen.design.hand_size();
    const double hands = seen.rows * seen.design.hands_in_row();
    const double fair = hands * size * (size - 1) / (seen.n * (seen.n - 1));
    const Matrix upper = by_card(seen.tally.hand_pairs->together, seen.design);
    const Matrix observed = upper + upper.transpose();
    const Column chances = observed.rowwise().sum() / ((size - 1) * hands);
    const Column even = Column::Constant(chances.size(), size / seen.n);
    return {hands, fair, observed, fair * chances_of_both(chances) / chances_of_both(even)};
}

// The sum of squares over pairs, less the part that is a sum of one term for each card.
double squares_beyond_single_cards(Matrix excess) {
    excess.matrix().diagonal().setZero();
    const auto n = static_cast<double>(excess.rows());
    const double total = excess.sum() / 2;
    return std::max(0.0, excess.square().sum() / 2 -
                             excess.rowwise().sum().square().sum() / (n - 2) +
                             2 * total * total / ((n - 1) * (n - 2)));
}

// The skewness of the term that two fair hands add to the sum of squares. The term is the quadratic
// in the number of cards they share that is orthogonal to that number.
double skewness_of_two_hands(const Design& design) {
    const stats::Outcomes shared =
        stats::hypergeometric(design.cards(), design.hand_size(), design.hand_size());
    Column chances(shared.size());
    Column linear(shared.size());
    for (Eigen::Index at = 0; const auto& [value, log_chance] : shared) {
        chances(at) = std::exp(log_chance);
        linear(at++) = static_cast<double>(value);
    }
    const auto mean = [&](const Column& values) { return (chances * values).sum(); };
    linear -= mean(linear);
    const double variance = mean(linear.square());
    const Column term = linear.square() - variance - linear * mean(linear.cube()) / variance;
    return mean(term.cube()) / std::pow(mean(term.square()), 1.5);
}

Evidence all_pairs_evidence(const Observed& seen, const PairTable& table) {
    const Design& design = seen.design;
    const double n = seen.n;
    const double others = n - design.hand_size();
    const double variance =
        table.fair * others * (others - 1) / ((n - 2) * (n - 3)) * design_effect(design);
    // The first sum has the known null. The second is far smaller where a large fault in single
    // cards spills over into pairs.
    const double squares = std::min(squares_beyond_single_cards(table.observed - table.fair),
                                    squares_beyond_single_cards(table.observed - table.explained));
    const double df = n * (n - 3) / 2;
    const double independent_hands = design.hands_in_row() / design_effect(design);
    const double third_moment =
        std::pow(df, 1.5) * std::max(0.0, skewness_of_two_hands(design)) / independent_hands;
    const Design identities = design.with_identities();
    return skewed_chi_square(squares / variance, df, third_moment, identities, seen.counts.rows,
                             Observed{identities, seen.counts, seen.tally}.fewest_rows());
}

// The number of pairs of one a and one b in a fair hand, for labels with `copies_a` and `copies_b`
// copies.
stats::Outcomes mixed_pairs_distribution(const Design& design, unsigned copies_a,
                                         unsigned copies_b) {
    stats::Outcomes pairs;
    const unsigned size = design.hand_size();
    for (const auto& a : stats::hypergeometric(design.cards(), copies_a, size)) {
        const auto left = size - static_cast<unsigned>(a.value);
        for (const auto& b : stats::hypergeometric(design.cards() - copies_a, copies_b, left))
            pairs.push_back({a.value * b.value, a.log_chance + b.log_chance});
    }
    return pairs;
}

// The pairs of two different labels, and how far each lies from what single cards explain.
class LabelPairs {
public:
    LabelPairs(const Observed& seen, const PairTable& table)
        : seen_(seen),
          table_(table),
          cells_{both_by_label(table.observed, seen.design),
                 both_by_label(table.explained, seen.design)} {
        // A label's copies pair up several times in one hand, which makes its counts vary more.
        const Column extra = (seen.copies - 1) * seen.design.hand_size() / seen.n;
        const Matrix by_row = extra.replicate(1, extra.size());
        const Matrix distances = deviances(cells_) / (1 + by_row + by_row.transpose());
        distances_ = distances.matrix().triangularView<Eigen::StrictlyUpper>().toDenseMatrix();
    }

    // The pair must stand out both from fair hands and from what its single cards explain.
    Evidence worst_pair_evidence() const {
        unsigned a = 0;
        unsigned b = 0;
        if (distances_.maxCoeff(&a, &b) <= 0) b = a + 1;
        const Design& design = seen_.design;
        const auto together = static_cast<std::uint64_t>(cells_.observed(a, b));
        // One hand that holds a card keeps it from the others, so independent hands vary more.
        Evidence evidence =
            sum_evidence(mixed_pairs_distribution(design, design.copies[a], design.copies[b]),
                         static_cast<std::uint64_t>(table_.hands), together);
        evidence.log_p = std::max(*evidence.log_p,
                                  stats::log_poisson_two_sided(together, cells_.expected(a, b)));
        return with_bonferroni(evidence, seen_.labels * (seen_.labels - 1) / 2);
    }

    std::string describe_worst(int most) const {
        return describe_largest(distances_, most, [&](unsigned a, unsigned b) {
            return fmt::format("cards {} and {} come together {} (fair: {:.1f})",
                               seen_.design.labels[a], seen_.design.labels[b],
                               counted(static_cast<std::uint64_t>(cells_.observed(a, b)), "time"),
                               table_.fair * seen_.copies(a) * seen_.copies(b));
        });
    }

private:
    const Observed& seen_;
    const PairTable& table_;
    Cells cells_;
    Matrix distances_;
};

// The number of consecutive pairs in a fair hand of k cards is hypergeometric, with k - 1 marked
// cards.
Part consecutive_part(const Observed& seen) {
    const Design& design = seen.design;
    const unsigned size = design.hand_size();
    const std::uint64_t pairs = *seen.tally.hand_pairs->consecutive;
    const Evidence evidence = hand_sum_evidence(
        stats::hypergeometric(design.cards(), size - 1, size), design, seen.counts.rows, pairs);
    return {evidence, fmt::format("consecutive numbers come together {} (fair: {:.1f})",
                                  counted(pairs, "time"),
                                  *evidence.expected * seen.rows * design.hands_in_row())};
}

std::vector<Part> card_pair_parts(const Observed& seen) {
    if (!seen.tally.hand_pairs) return {{skip(kDeckWasUnknown), ""}};
    std::vector<Part> parts;
    if (has_pair_table(seen.design)) {
        const PairTable table = pair_table(seen);
        const LabelPairs pairs(seen, table);
        parts.push_back({all_pairs_evidence(seen, table),
                         "the pairs are uneven as a whole: " + pairs.describe_worst(3)});
        parts.push_back({pairs.worst_pair_evidence(), pairs.describe_worst(1)});
    }
    if (seen.tally.hand_pairs->consecutive) parts.push_back(consecutive_part(seen));
    return parts;
}

std::optional<std::string> obstacle_to_pairs(const Design& design) {
    if (design.hand_size() < 2) return "needs hands of 2 cards";
    // With fewer cards left out, the single cards settle the pairs.
    if (design.cards() - design.hand_size() < 2) return "too few cards";
    if (design.labels.size() < 2) return "too few labels";
    if (has_pair_table(design) || has_consecutive_cards(design)) return std::nullopt;
    return "only for up to 64 of 1,024 cards";
}

}  // namespace

Test card_pairs_test() {
    return {"card-pairs",
            "Cards that come together in a hand, or never do (hands only)",
            Test::kHands,
            Test::kHandPairs,
            evaluate_parts<card_pair_parts>,
            explain_parts<card_pair_parts>,
            Test::kNever,
            obstacle_to_pairs};
}

}  // namespace cardlab::bias
