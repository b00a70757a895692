// What --decide knows of the first player's win share less the second's.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/tally.hpp"
#include "stats/intervals.hpp"

namespace cardlab::games {

struct Decision {
    enum class Verdict : std::uint8_t { kAhead, kBehind, kLevel };

    double difference = 0;
    stats::Interval interval;  // valid however often it is looked at
    std::optional<Verdict> verdict = {};
};

// The players are level once the difference is known to be within `margin`.
Decision decide(const Tally& tally, double margin, double confidence);

std::string_view name_of(Decision::Verdict verdict);

}  // namespace cardlab::games
