// A result's `config` records every setting that affects it. This writes it, and reads back what a
// summary needs.
#pragma once

#include "cardlab/audit/design.hpp"
#include "cardlab/core/options.hpp"
#include "cardlab/flip/exact.hpp"
#include "cardlab/run/json.hpp"
#include "cardlab/shuffle/shuffler.hpp"
#include "cardlab/uno/tally.hpp"

namespace cardlab::run {

Json describe(const Options& options);
Json describe(const shuffle::Shuffler& shuffler);
Json describe(const Deck& deck);
// The deck with its labels, and the rest of the design.
Json describe(const Deck& deck, const audit::Design& design);

audit::Design design_in(const Json& config);
flip::ExactGame exact_game_in(const Json& config);
uno::Pace pace_in(const Json& config);

}  // namespace cardlab::run
