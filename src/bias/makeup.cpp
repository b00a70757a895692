#include "bias/makeup.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"

namespace cardlab::bias {
namespace {

// Up to these sizes, the distribution of the pairs of twins in a hand is quick to compute.
constexpr unsigned kLargestPooledHand = 32;
constexpr std::size_t kMostPooledLabels = 1024;

using HandsByCopies = std::vector<std::uint64_t>;

// For each label, the number of hands that hold it 0, 1, 2... times.
std::vector<HandsByCopies> makeup_of(const Observed& seen) {
    const Column dealt = times_dealt(seen.design, seen.counts);
    std::vector<HandsByCopies> makeup;
    Eigen::Index card = 0;
    for (const unsigned copies : seen.design.copies) {
        HandsByCopies& hands = makeup.emplace_back(1, seen.counts.rows);
        for (unsigned copy = 0; copy < copies; ++copy) {
            const auto with_more = static_cast<std::uint64_t>(dealt(card++));
            hands.back() -= with_more;
            hands.push_back(with_more);
        }
    }
    return makeup;
}

// Half the squared distance of `held` from center + 1/2, rounded down. With a center of 0 the
// result is the number of pairs of twins.
std::uint64_t spread(std::uint64_t held, std::uint64_t center) {
    const std::uint64_t distance = held > center ? held - center : center + 1 - held;
    return distance * (distance - 1) / 2;
}

std::uint64_t total_spread(const HandsByCopies& hands, std::uint64_t center) {
    std::uint64_t total = 0;
    for (std::size_t held = 0; held < hands.size(); ++held) {
        total += hands[held] * spread(held, center);
    }
    return total;
}

// The labels are dealt in turn, each from the cards that the earlier ones leave.
stats::Outcomes twin_pairs_distribution(const Design& design) {
    const unsigned places = design.places;
    const Matrix none = Matrix::Zero(places + 1, places * (places - 1) / 2 + 1);
    Matrix chances = none;  // [places left][pairs]
    chances(places, 0) = 1;
    unsigned cards = design.cards();
    for (const unsigned copies : design.copies) {
        Matrix next = none;
        for (unsigned left = 0; left <= std::min(places, cards); ++left) {
            for (const auto& [held, log_chance] : stats::hypergeometric(cards, copies, left)) {
                const Eigen::Index kept = none.cols() - static_cast<Eigen::Index>(spread(held, 0));
                next.row(static_cast<Eigen::Index>(left - held)).tail(kept) +=
                    std::exp(log_chance) * chances.row(left).head(kept);
            }
        }
        chances = next;
        cards -= copies;
    }
    stats::Outcomes outcomes;
    for (unsigned pairs = 0; pairs < chances.cols(); ++pairs) {
        if (chances(0, pairs) > 0) outcomes.push_back({pairs, std::log(chances(0, pairs))});
    }
    return outcomes;
}

struct StrongestEvidence {
    Evidence evidence = skip("no label's copies can vary");
    std::optional<std::size_t> label;  // empty for all labels pooled

    // Keeps the evidence with the smaller p-value, after multiplying by Bonferroni's factor.
    void consider(Evidence other, double bonferroni_factor, std::optional<std::size_t> of_label) {
        other.log_p = *other.log_p + std::log(bonferroni_factor);
        if (evidence.log_p && *evidence.log_p <= *other.log_p) return;
        evidence = std::move(other);
        label = of_label;
    }
};

// Testing each label alone finds a fault in one label, and pooling them finds a slight fault in
// many. The two kinds of test share the significance level.
StrongestEvidence find_strongest(const Observed& seen, const std::vector<HandsByCopies>& makeup) {
    const Design& design = seen.design;
    std::map<unsigned, std::vector<std::size_t>> labels_by_copies;
    double labels = 0;
    for (std::size_t label = 0; label < makeup.size(); ++label) {
        if (design.copies[label] == 1) continue;
        labels_by_copies[design.copies[label]].push_back(label);
        ++labels;
    }
    const bool pooled =
        labels > 1 && design.places <= kLargestPooledHand && makeup.size() <= kMostPooledLabels;
    StrongestEvidence strongest;
    for (const auto& [copies, group] : labels_by_copies) {
        const std::uint64_t center = std::uint64_t{copies} * design.places / design.cards();
        stats::Outcomes fair = stats::hypergeometric(design.cards(), copies, design.places);
        for (stats::Outcome& outcome : fair) outcome.value = spread(outcome.value, center);
        if (stats::moments_of(fair).variance <= 0) continue;
        // Labels with equally many copies share a null, so only their extreme counts need a
        // p-value.
        const auto total = [&](std::size_t label) { return total_spread(makeup[label], center); };
        const auto [least, most] = std::ranges::minmax(group, {}, total);
        for (const std::size_t label : {least, most}) {
            strongest.consider(sum_evidence(fair, seen.counts.rows, total(label)),
                               pooled ? 2 * labels : labels, label);
        }
    }
    const stats::Outcomes fair = pooled ? twin_pairs_distribution(design) : stats::Outcomes();
    if (fair.size() > 1) {
        std::uint64_t pairs = 0;
        for (const HandsByCopies& hands : makeup) pairs += total_spread(hands, 0);
        strongest.consider(sum_evidence(fair, seen.counts.rows, pairs), 2, std::nullopt);
    }
    return strongest;
}

// Lists observed against expected counts, without the empty tails. A long list is grouped.
std::string observed_and_expected(const HandsByCopies& hands, stats::Outcomes fair, double rows) {
    constexpr std::size_t kMostShown = 10;
    const auto expected = [&](const stats::Outcome& each) {
        return rows * std::exp(each.log_chance);
    };
    const auto is_rare = [&](const stats::Outcome& each) {
        return hands[each.value] == 0 && expected(each) < 0.5;
    };
    while (fair.size() > 1 && is_rare(fair.back())) fair.pop_back();
    fair.erase(fair.begin(), std::ranges::find_if_not(fair, is_rare));
    const std::size_t width = (fair.size() + kMostShown - 1) / kMostShown;
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin < fair.size(); begin += width) {
        const std::size_t last = std::min(begin + width, fair.size()) - 1;
        std::uint64_t seen = 0;
        double due = 0;
        for (std::size_t at = begin; at <= last; ++at) {
            seen += hands[fair[at].value];
            due += expected(fair[at]);
        }
        parts.push_back(fmt::format("{}{} in {}{} ({}{:.1f})", fair[begin].value,
                                    last > begin ? fmt::format("-{}", fair[last].value) : "", seen,
                                    begin == 0 ? " hands" : "", begin == 0 ? "fair: " : "", due));
    }
    return joined(parts);
}

}  // namespace

Evidence makeup_test(const Observed& seen) {
    if (seen.design.distinct()) return skip("no label has copies");
    Evidence evidence = find_strongest(seen, makeup_of(seen)).evidence;
    if (!evidence.log_p) return evidence;
    return {.statistic = evidence.statistic, .log_p = std::min(0.0, *evidence.log_p)};
}

std::string explain_makeup(const Observed& seen, const Evidence& /*evidence*/) {
    const std::vector<HandsByCopies> makeup = makeup_of(seen);
    const auto [evidence, label] = find_strongest(seen, makeup);
    const char* const fault = evidence.statistic > 0 ? "clumped" : "smoothed";
    if (!label) {
        return fmt::format("the hands are {}: they hold {:.3g} pairs of twins each (fair: {:.3g})",
                           fault, *evidence.mean, *evidence.expected);
    }
    const Design& design = seen.design;
    return fmt::format(
        "the hands are {}: of {} there are {}", fault, seen.card_name(static_cast<int>(*label)),
        observed_and_expected(
            makeup[*label],
            stats::hypergeometric(design.cards(), design.copies[*label], design.places),
            seen.rows));
}

}  // namespace cardlab::bias
