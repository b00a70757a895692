// The smart strategy in lanes. The code does the same operations on the same floats as SmartScorer,
// in the same order, so the two agree even on which plays tie. Both take their weights from
// Scoring.
#pragma once

#include <array>
#include <vector>

#include "games/uno/lanes/memories.hpp"
#include "games/uno/lanes/options.hpp"
#include "games/uno/scoring.hpp"

namespace cardlab::uno::in_lanes {

// The plays that the movers have, and which of them share the best score.
struct Shortlist {
    // Every rank in the color, a rank in every color, and two wilds with every color.
    static constexpr std::size_t kLongest = kWildPlane + 3 * kColors;

    struct Play {
        Bytes rank;   // kWild and kWildFour are distinct ranks here
        Bytes color;  // as its two bits
    };

    std::array<Play, kLongest> plays;
    std::array<Bytes, (kLongest + 7) / 8> best;  // a bit for each play
    std::size_t size = 0;
};

// Scoring's sums, as tables that the lanes can look up.
struct LaneScoring {
    explicit LaneScoring(const Scoring& given);

    Scoring scoring;
    // Indexed by a rank's kind, plus 8 if the next player is a threat. A reverse has three entries,
    // for a previous hand that is smaller than, equal to or larger than the next.
    lanes::FloatTable of_rank;
    lanes::FloatTable of_wilds;  // at whether it is a +4, plus 8 if the next player is a threat
    lanes::FloatTable of_left;   // at the three answers in Scoring::of_left, as binary digits
};

void find_best_plays(const Table& table, const CardSet& hand, const Options& options, Mask choosing,
                     const Recalled& recalled, const LaneScoring& scoring, const Rules& rules,
                     unsigned players, bool has_notes, Shortlist& shortlist);

}  // namespace cardlab::uno::in_lanes
