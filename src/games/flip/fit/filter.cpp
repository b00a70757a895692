#include "games/flip/fit/filter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "memory/models/actr.hpp"
#include "memory/models/decay.hpp"
#include "memory/models/power.hpp"

namespace cardlab::flip {
namespace {

using Turn = Evidence::Turn;
constexpr unsigned kNewCard = Evidence::kNew;

// Sums in a fixed order that vectorizes, so that every build gives the same sum.
double sum_of(unsigned count, auto term) {
    std::array<double, 4> lanes{};
    unsigned at = 0;
    for (; at + 4 <= count; at += 4) {
        for (unsigned lane = 0; lane < 4; ++lane) lanes[lane] += term(std::size_t{at} + lane);
    }
    for (; at < count; ++at) lanes[0] += term(at);
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

// Entry L is the chance that fewer than `slots` of L later sightings were noticed.
std::vector<double> chances_of_keeping_a_slot(unsigned most, unsigned slots, double attention) {
    std::vector<double> of_noticed(slots);
    of_noticed[0] = 1;
    std::vector<double> kept;
    while (kept.size() <= most) {
        kept.push_back(sum_of(slots, [&](std::size_t count) { return of_noticed[count]; }));
        for (unsigned count = slots; count-- > 0;)
            of_noticed[count] = of_noticed[count] * (1 - attention) +
                                (count > 0 ? of_noticed[count - 1] * attention : 0);
    }
    return kept;
}

// By age, from 1: the chance that a sighting held in the previous turn is still held.
template <memory::Fades Model>
std::vector<double> retention_by_age(const Model& model, unsigned oldest) {
    std::vector<double> retention(oldest + 1);
    double before = 1;
    for (unsigned age = 1; age <= oldest; ++age) {
        const double survival = model.survival(age);
        retention[age] = before > 0 ? survival / before : 0;
        before = survival;
    }
    return retention;
}

std::vector<double> recall_by_activation(const memory::ActrCurve& curve,
                                         std::vector<double> activations) {
    for (double& value : activations) value = curve.recall_probability(value);
    return activations;
}

// Tabulates the memory model's own curve, so that scoring a turn calls no `pow` or `exp`.
std::vector<double> table_for(const Evidence& evidence, const Hypothesis& model) {
    switch (model.family) {
        case Family::kDecay:
            // Exponential forgetting retains the same share at every age.
            return {memory::Decay(model.half_life).survival(1)};
        case Family::kPower:
            return retention_by_age(memory::Power(model.exponent), evidence.oldest);
        case Family::kRandom:
            return {model.p};
        case Family::kActr:
            return recall_by_activation({.threshold = model.threshold, .noise = model.noise},
                                        evidence.activations);
        case Family::kSlots:
            return chances_of_keeping_a_slot(evidence.most_seen + 2, model.slots, model.attention);
    }
    return {};
}

class Filter {
public:
    Filter(const Evidence& evidence, const Hypothesis& model, const FilterObserver& observer)
        : evidence_(evidence),
          model_(model),
          observer_(observer),
          table_(table_for(evidence, model)),
          held_(evidence.most_seen + 2),
          recalled_(held_.size()),
          landing_(held_.size()) {}

    double run() {
        for (const Turn& turn : evidence_.turns) {
            seen_ = turn.seen;
            fade(turn);
            const bool takes_known_pair =
                turn.matched && turn.first != kNewCard && turn.second != kNewCard;
            if (turn.is_own && !takes_known_pair) score_flips(turn);
            if (turn.matched) {
                take(turn);
            } else {
                sight(turn.first, {});
                sight(turn.second, turn.rise_of_second);
            }
        }
        return logarithm_ + std::log(product_);
    }

private:
    void fade(const Turn& turn) {
        if (model_.family == Family::kDecay) {
            const double kept = table_[0];
            for (double& held : std::span(held_).first(seen_)) held *= kept;
        }
        for (unsigned at = 0; model_.family == Family::kPower && at < seen_; ++at)
            held_[at] *= table_[evidence_.age[turn.cards + at]];
        for (unsigned at = 0; model_.family == Family::kSlots && at < seen_; ++at)
            apply_eviction(at, evidence_.rise[turn.cards + at]);
    }

    void apply_eviction(unsigned card, Evidence::Rise rise) {
        held_[card] *= table_[rise.to] / std::max(table_[rise.from], kTiny);
    }

    void sight(unsigned card, Evidence::Rise rise) {
        if (card == kNewCard) {
            held_[seen_++] = model_.attention;
            return;
        }
        if (model_.family == Family::kSlots) apply_eviction(card, rise);
        held_[card] = model_.attention + (1 - model_.attention) * held_[card];
    }

    void take(const Turn& turn) {
        if (turn.first != kNewCard) held_[turn.first] = held_[--seen_];
        if (turn.second == kNewCard) return;
        // If the second card was last in the list, it has just moved to the first card's index.
        const unsigned second = turn.second == seen_ ? turn.first : turn.second;
        held_[second] = held_[--seen_];
    }

    void score_flips(const Turn& turn) {
        if (model_.family == Family::kActr) {
            for (unsigned at = 0; at < seen_; ++at)
                recalled_[at] = held_[at] * table_[evidence_.activation[turn.cards + at]];
        } else {
            const double p = model_.family == Family::kRandom ? table_[0] : 1;
            std::transform(held_.begin(), held_.begin() + seen_, recalled_.begin(),
                           [p](double held) { return held * p; });
        }

        if (turn.first == kNewCard || turn.twin == kNewCard) score_first_flip(turn);
        note_blind_flip(turn.first, turn.new_cards, model_.w1, false);
        if (turn.first == kNewCard) score_second_flip(turn);
        if (!turn.matched) note_forgotten(turn.twin);
        if (!turn.matched || turn.second == kNewCard) {
            const bool first_is_new = turn.first == kNewCard;
            note_blind_flip(turn.second, turn.new_cards - (first_is_new ? 1 : 0), model_.w2,
                            !first_is_new);
        }
    }

    double unrecalled() const {
        return sum_of(seen_,
                      [recalled = recalled_.data()](std::size_t at) { return 1 - recalled[at]; });
    }

    // Sets the chance that a blind flip lands on each seen card, and returns their sum.
    double find_landings(unsigned new_cards, double weight) {
        const double total = new_cards + weight * unrecalled();
        std::transform(
            recalled_.begin(), recalled_.begin() + seen_, landing_.begin(),
            [=](double recalled) { return (1 - recalled) * weight / (total + weight * recalled); });
        return sum_of(seen_, [landing = landing_.data()](std::size_t at) { return landing[at]; });
    }

    // A seen card whose twin is seen too may have been turned as half of a pair, so is not scored.
    void score_first_flip(const Turn& turn) {
        const double on_new = 1 - find_landings(turn.new_cards, model_.w1);
        const double* const is_single = evidence_.is_single.data() + turn.cards;
        const double on_single =
            sum_of(seen_, [&](std::size_t at) { return landing_[at] * is_single[at]; });
        score((turn.first == kNewCard ? on_new : on_single) / (on_new + on_single));
    }

    void score_second_flip(const Turn& turn) {
        // The flip is blind only if the twin is not recalled.
        const bool twin_is_seen = turn.twin != kNewCard;
        const double recall = twin_is_seen ? std::exchange(recalled_[turn.twin], 0) : 0;
        const double on_seen = find_landings(turn.new_cards - 1U, model_.w2);
        const double on_twin = twin_is_seen ? landing_[turn.twin] : 0;
        if (twin_is_seen) recalled_[turn.twin] = recall;

        const std::span beside(turn.seen_neighbor.data(), turn.seen_neighbors);
        double on_beside = 0;
        for (const unsigned card : beside) on_beside += landing_[card];
        const double slip_to_each = turn.neighbors > 0 ? recall * model_.slip / turn.neighbors : 0;
        const double match = recall - slip_to_each * turn.neighbors + (1 - recall) * on_twin;

        if (turn.second == kNewCard) {
            score(slip_to_each * (turn.neighbors - turn.seen_neighbors) +
                  (1 - recall) * (1 - on_seen));
        } else if (turn.matched) {
            score(match);
        } else if (std::ranges::count(beside, turn.second) > 0) {
            score(slip_to_each * turn.seen_neighbors + (1 - recall) * on_beside);
        } else {
            score((1 - recall) * (on_seen - on_twin - on_beside));
        }
        if (twin_is_seen && observer_.tested)
            observer_.tested(evidence_.age[turn.cards + turn.twin], match, turn.matched);
    }

    void note_forgotten(unsigned card) {
        if (card == kNewCard) return;
        const double recalled = std::exchange(recalled_[card], 0);
        held_[card] = recalled < 1 ? (held_[card] - recalled) / (1 - recalled) : 0;
    }

    // A card that a blind flip did not land on is more likely to have been recalled.
    void note_blind_flip(unsigned card, unsigned new_cards, double weight, bool one_is_face_up) {
        note_forgotten(card);
        const double total = new_cards + weight * (unrecalled() - (one_is_face_up ? 1 : 0));
        double* const all_held = held_.data();
        double* const all_recalled = recalled_.data();
        for (std::size_t at = 0, count = seen_; at < count; ++at) {
            const double held = all_held[at];
            const double recalled = all_recalled[at];
            const double total_if_forgotten = total + weight * recalled;
            const double weight_elsewhere = total_if_forgotten - (1 - recalled) * weight;
            const double gain =
                std::min(1.0, recalled * weight / std::max(weight_elsewhere, kTiny));
            all_held[at] = held + (1 - held) * gain;
            all_recalled[at] = recalled + (1 - recalled) * gain;
        }
    }

    // The floor keeps one wild flip from ruling a model out.
    void score(double chance) {
        constexpr double kFloor = 1e-9;
        if (observer_.scored) observer_.scored(chance);
        product_ *= chance > kFloor ? chance : kFloor;
        if (product_ < 1e-200) logarithm_ += std::log(std::exchange(product_, 1));
    }

    static constexpr double kTiny = 1e-300;

    const Evidence& evidence_;
    const Hypothesis& model_;
    const FilterObserver& observer_;
    std::vector<double> table_;  // from table_for
    unsigned seen_ = 0;
    // These three have an entry for each seen card.
    std::vector<double> held_;
    std::vector<double> recalled_;
    std::vector<double> landing_;
    double product_ = 1;
    double logarithm_ = 0;
};

}  // namespace

double log_likelihood(const Evidence& evidence, const Hypothesis& hypothesis,
                      const FilterObserver& observer) {
    return Filter(evidence, hypothesis, observer).run();
}

}  // namespace cardlab::flip
