#pragma once

#include "base/sink.hpp"
#include "io/json_fwd.hpp"
#include "results/summary.hpp"

namespace cardlab::report {

// Writes result.json.
void write_json(const results::Summary& summary, const Sink& sink);
// Writes result.json for fits, which do not come from a run. `groups` is null outside a study.
void write_json(const Json& results, const Json& groups, const Sink& sink);

}  // namespace cardlab::report
