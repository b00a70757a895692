#pragma once

#include <string>

namespace cardlab::run {

// A hash of the tallies of a fixed small workload that uses every model, strategy, rule and
// shuffle. Builds with one signature play the same games.
std::string signature(unsigned threads, unsigned stream);

}  // namespace cardlab::run
