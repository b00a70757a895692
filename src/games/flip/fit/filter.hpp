#pragma once

#include <cstdint>
#include <functional>

#include "games/flip/fit/evidence.hpp"

namespace cardlab::flip {

enum class Family : std::uint8_t { kDecay, kPower, kRandom, kActr, kSlots };

// The parameters of a player that a fit estimates. Each family reads only its own.
struct Hypothesis {
    Family family = Family::kDecay;
    double half_life = 0;
    double exponent = 0;
    double p = 1;
    double threshold = 0;
    double noise = 0;
    unsigned slots = 0;
    double attention = 1;
    double slip = 0;
    // How likely a blind first or second flip is to land on a given seen card, against a new one.
    double w1 = 1;
    double w2 = 1;
};

// Callbacks for each scored flip.
struct FilterObserver {
    std::function<void(double chance)> scored = {};
    // Called when a new first card's twin had been seen, with the twin's age and the chance of a
    // match.
    std::function<void(std::uint32_t age, double chance, bool matched)> tested = {};
};

// Counting hits by age would mislead, since a forgotten card tends to be turned again before it is
// tested. So a forward filter tracks, for each seen card, the probability that the player still
// holds it, given all the player's flips so far, and scores each flip by those probabilities.
// docs/fit.md has the steps.
double log_likelihood(const Evidence& evidence, const Hypothesis& hypothesis,
                      const FilterObserver& observer = {});

}  // namespace cardlab::flip
