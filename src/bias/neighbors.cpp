#include "bias/neighbors.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace cardlab::bias {
namespace {

// A long double can hold 1024!, and a double cannot.
using Weights = std::vector<long double>;

// Inserts the cards one by one. Only the latest card can become the next card's neighbor, so the
// state is the count of neighbors, and whether the latest card lies beside its predecessor.
Weights consecutive_chances(unsigned cards) {
    Weights apart(cards + 1);
    Weights beside(cards + 1);
    apart[0] = 1;
    for (unsigned size = 1; size < cards; ++size) {
        Weights next_apart(cards + 1);
        Weights next_beside(cards + 1);
        for (unsigned count = 0; count < size; ++count) {
            const long double a = apart[count] / (size + 1);
            const long double b = beside[count] / (size + 1);
            next_beside[count + 1] += 2 * a + b;
            next_beside[count] += b;
            next_apart[count] += a * (size - 1 - count) + b * (size - count);
            if (count > 0) next_apart[count - 1] += a * count + b * (count - 1);
        }
        apart = std::move(next_apart);
        beside = std::move(next_beside);
    }
    std::ranges::transform(apart, beside, apart.begin(), std::plus());
    return apart;
}

// Inserts the labels one by one. A label's copies fall into some runs, and some of those runs
// separate twins that lay side by side.
Weights twin_chances(const Design& design) {
    Weights factorial = {1};
    for (unsigned n = 1; n <= design.cards(); ++n) factorial.push_back(factorial.back() * n);
    const auto choose = [&](unsigned n, unsigned k) {
        return factorial[n] / (factorial[k] * factorial[n - k]);
    };
    Weights chances = {1};
    unsigned size = 0;
    for (const unsigned copies : design.copies) {
        Weights next(chances.size() + copies - 1);
        for (unsigned twins = 0; twins < chances.size(); ++twins) {
            const unsigned other_gaps = size + 1 - twins;
            for (unsigned runs = 1; runs <= copies && chances[twins] > 0; ++runs) {
                const long double chance =
                    chances[twins] * choose(copies - 1, runs - 1) / choose(size + copies, copies);
                for (unsigned parted = runs - std::min(runs, other_gaps);
                     parted <= std::min(runs, twins); ++parted) {
                    next[twins - parted + copies - runs] +=
                        chance * choose(twins, parted) * choose(other_gaps, runs - parted);
                }
            }
        }
        chances = std::move(next);
        size += copies;
    }
    return chances;
}

}  // namespace

bool neighbors_are_twins(const Design& design) {
    return 2 * std::ranges::count(design.copies, 1U) < design.cards();
}

NeighborCounter::NeighborCounter(const Design& design) {
    if (!neighbors_are_twins(design)) return;
    Card label = 0;
    for (const unsigned copies : design.copies) label_of_.insert(label_of_.end(), copies, label++);
}

unsigned NeighborCounter::count(std::span<const Card> order) const {
    Card pairs = 0;  // as narrow as the cards, so that the loop vectorizes well
    if (label_of_.empty()) {
        for (std::size_t at = 1; at < order.size(); ++at) {
            const auto step = static_cast<Card>(order[at] - order[at - 1]);
            pairs += static_cast<Card>(step == 1 || step == static_cast<Card>(-1));
        }
        return pairs;
    }
    for (std::size_t at = 1; at < order.size(); ++at) {
        pairs += static_cast<Card>(label_of_[order[at]] == label_of_[order[at - 1]]);
    }
    return pairs;
}

stats::Outcomes neighbor_distribution(const Design& design) {
    const Weights chances =
        neighbors_are_twins(design) ? twin_chances(design) : consecutive_chances(design.cards());
    stats::Outcomes outcomes;
    for (std::size_t count = 0; count < chances.size(); ++count) {
        if (chances[count] <= 0) continue;
        outcomes.push_back({count, static_cast<double>(std::log(chances[count]))});
    }
    return outcomes;
}

}  // namespace cardlab::bias
